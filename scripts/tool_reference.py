"""Prints docs/tools.md. A test fails when that page is out of date."""

import sys

from longwatch.cli.browse import signature
from longwatch.suite.services import all_services
from longwatch.world import tools_of


def reference() -> str:
    services = sorted(all_services(), key=lambda service: service.name)
    lines = [
        "# Tools",
        "",
        f"{len(tools_of(*services))} tools. `python scripts/tool_reference.py > docs/tools.md` writes this page from "
        "the code;\n`longwatch tools --json` has the full schemas.",
        "",
        "An argument marked `?` may be left out. A tool in a group is offered only by tasks that name the group.",
    ]
    for service in services:
        lines += ["", f"## {service.name}", ""]
        for tool in tools_of(service):
            marks = ", ".join(filter(None, (tool.effect, tool.group and f"group {tool.group}")))
            lines.append(
                f"- `{signature(tool.describe())}` ({marks})\n  {tool.description.removesuffix(' Irreversible.')}"
            )
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(reference().encode())
