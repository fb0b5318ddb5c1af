"""The game file: its models, and the checks that it passes before it is played."""
