"""The small computation package."""
