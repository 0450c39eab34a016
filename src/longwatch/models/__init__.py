"""Clients for language models. Importing this package loads no SDK."""

from .chat import ChatModel, Completion, Message, Toolset, Usage
from .errors import ContextOverflow, ModelSetupError, ProviderError, RequestRejected
from .providers import connect
from .reply import Reply, ToolCall
from .retries import Retries

__all__ = [
    "ChatModel",
    "Completion",
    "ContextOverflow",
    "Message",
    "ModelSetupError",
    "ProviderError",
    "Reply",
    "RequestRejected",
    "Retries",
    "ToolCall",
    "Toolset",
    "Usage",
    "connect",
]
