"""The running process: starting it, and watching how it does."""
