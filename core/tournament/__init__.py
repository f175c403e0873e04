"""A tournament: a stream of events of its own, which draws hands and takes in their results."""
