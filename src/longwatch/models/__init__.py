"""Clients for language models. Importing this package loads no SDK."""

from .chat import ChatModel, Completion, Message, Toolset, Usage
from .errors import ContextOverflow, ModelSetupError, ProviderError, RequestRejected
from .prices import Price
from .providers import connect
from .reply import Reply, ToolCall
from .retries import Retries
from .setup import Setup

__all__ = [
    "ChatModel",
    "Completion",
    "ContextOverflow",
    "Message",
    "ModelSetupError",
    "Price",
    "ProviderError",
    "Reply",
    "RequestRejected",
    "Retries",
    "Setup",
    "ToolCall",
    "Toolset",
    "Usage",
    "connect",
]
