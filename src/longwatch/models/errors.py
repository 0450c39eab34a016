"""The ways in which a request to a model fails."""


class ProviderError(Exception):
    """The provider's fault, and retries did not help: the episode is left unscored."""


class ModelSetupError(ProviderError):
    """No episode can succeed until the key, the model, the URL or the account is mended: the run stops."""


class RequestRejected(ProviderError):
    """The endpoint works but refuses this conversation, so sending the same one again is pointless."""


class FirstRequestRejected(ModelSetupError, RequestRejected):
    """Nothing has worked yet, so the set-up is taken to be wrong, unless the caller has a reason to know better."""


class ContextOverflow(Exception):
    """The request does not fit the model's context. `window` is its size in tokens, if the endpoint gave it."""

    def __init__(self, message: str, window: int | None = None) -> None:
        super().__init__(message)
        self.window = window
