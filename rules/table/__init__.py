"""What runs the same at every table: orders, questions, fights and game time. Internal."""
