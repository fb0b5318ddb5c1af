"""Cards to Discord messages, and getting them there."""
