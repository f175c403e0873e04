"""What `serve` and the plugins share: the configuration, the frontends and the backups."""
