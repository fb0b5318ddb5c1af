"""The treatments of `/heal`, and making what they use."""
