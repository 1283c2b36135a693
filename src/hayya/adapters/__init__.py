"""The games as numbers, for PettingZoo and OpenSpiel. docs/adapters.md gives the encoding.

The names exported here and by `pettingzoo` and `openspiel` are public. The rest is private.
"""

from hayya.adapters.encoding import (
    ENCODING_VERSION,
    action_of,
    bot_action,
    layout_of,
    move_of,
    observation_of,
)

__all__ = ["ENCODING_VERSION", "action_of", "bot_action", "layout_of", "move_of", "observation_of"]
