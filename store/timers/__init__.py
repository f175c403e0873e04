"""What time alone sets off: heartbeats, deadlines, pools, tournaments and computer players."""
