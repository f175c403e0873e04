"""The operations, a file for each subject. Each is a plain function of an open transaction."""
