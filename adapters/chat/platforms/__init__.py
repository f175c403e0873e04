"""One module for each platform, between its client library and the conversation."""
