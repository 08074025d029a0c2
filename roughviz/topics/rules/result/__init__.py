"""What the public calls on rules return."""
