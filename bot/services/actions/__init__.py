"""What characters and GMs do by the rules, and the questions that it raises."""
