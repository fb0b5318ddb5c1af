"""Runs the steps of a game file. Its state is plain data, so an action can wait for an answer."""
