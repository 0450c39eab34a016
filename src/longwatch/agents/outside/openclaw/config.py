"""OpenClaw's configuration, as version 2026.9 reads it."""

from pathlib import Path
from typing import Any

SERVER = "world"
"""OpenClaw shows each of our tools as `world__<name>`."""
_A_WEEK = 7 * 24 * 3_600


def configuration(
    workspace: Path, port: int, token: str, hatch_url: str, hatch_token: str, window: int
) -> dict[str, Any]:
    # Its own time-outs would count the waits for a rate limit. The life cycle keeps the time instead.
    model = {"id": "model", "name": "model", "contextWindow": window, "compat": {"supportsUsageInStreaming": True}}
    provider = {"baseUrl": f"{hatch_url}/v1", "apiKey": hatch_token, "api": "openai-completions", "models": [model]}
    tools = {"url": f"{hatch_url}/mcp", "transport": "streamable-http", "requestTimeoutMs": _A_WEEK * 1_000}
    return {
        "gateway": {
            "mode": "local",
            "bind": "loopback",
            "port": port,
            "auth": {"mode": "token", "token": token},
            "controlUi": {"enabled": False},
            "http": {"endpoints": {"chatCompletions": {"enabled": True}}},
        },
        "models": {
            "mode": "replace",
            "catalogRefresh": {"enabled": False},
            "providers": {"longwatch": {**provider, "timeoutSeconds": _A_WEEK}},
        },
        "agents": {
            "defaults": {
                "model": {"primary": "longwatch/model"},
                "workspace": str(workspace),
                "skipBootstrap": True,
                "skills": [],
                "userTimezone": "UTC",
                "timeoutSeconds": _A_WEEK,
                "heartbeat": {"every": "0m"},
            }
        },
        "mcp": {"servers": {SERVER: {**tools, "headers": {"Authorization": f"Bearer {hatch_token}"}}}},
        # It keeps files for its own memory. A shell, or files elsewhere, would reach the tasks' answers.
        "tools": {"allow": ["bundle-mcp", "read", "write", "edit"], "fs": {"workspaceOnly": True}, "toolSearch": False},
        "logging": {"file": str(workspace.parent / "openclaw.log")},
        "update": {"checkOnStart": False},
        "telemetry": {"enabled": False},
        "discovery": {"mdns": {"mode": "off"}},
        "plugins": {"enabled": False},
        "browser": {"enabled": False},
        "cron": {"enabled": False},
    }
