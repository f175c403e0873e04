"""Train a computer player of your own, with the extra `training`. `__all__` is all of it."""

try:
    from showhand.adapters.training.actions import ACTIONS
    from showhand.adapters.training.environment import env
    from showhand.adapters.training.observations import LAYOUT, Observation, observe
    from showhand.adapters.training.policies import as_bot
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f"showhand.training needs {error.name}: install showhand with the extra 'training'",
        name=error.name,
    ) from None

__all__ = ["ACTIONS", "LAYOUT", "Observation", "as_bot", "env", "observe"]
