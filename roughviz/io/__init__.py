"""Tables in, system files in and out, the examples."""
