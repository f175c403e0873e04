"""The inside of `nonebot_plugin_showhand`: a bridge from each kind of NoneBot adapter."""
