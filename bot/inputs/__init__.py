"""Reading what people type into a command's options."""
