"""Who is better: cones, unions and rules on ordered data."""
