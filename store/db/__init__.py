"""The databases: connecting, the tables, and the form in which each thing is stored."""
