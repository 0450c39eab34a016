"""A shell in the workspace. The driver runs each command, so that the episode itself does no I/O."""

from typing import Annotated

from pydantic import Field

from longwatch.world import Document, Result, Service, ToolError, tool

REQUEST = "shell"
MOST_SECONDS = 60


class Shell(Service):
    name = "shell"

    @tool("write")
    def run(
        self,
        command: Annotated[str, Field(min_length=1, max_length=20_000, pattern=r"^[^\x00]*$")],
        seconds: Annotated[int, Field(ge=1, le=MOST_SECONDS)] = MOST_SECONDS,
    ) -> Result:
        """Run a command with sh in the workspace, with no network. Text files that it changes there are kept.

        Args:
            seconds: When to stop it.
        """
        answer = self.world.ask(REQUEST, {"command": command, "seconds": seconds})
        if "refused" in answer:
            raise ToolError(f"{answer['refused']} Use the workspace tools instead.")
        files, saved, not_kept = self.world.files, [], list(answer["not_kept"])
        for path in answer["removed"]:
            files.discard(path)
        for path, text in answer["written"].items():
            try:
                saved.append(files.save(path, Document(name="", text=text)))
            except ToolError:
                not_kept.append(path)
        changes = {"files_written": saved, "files_removed": answer["removed"], "files_not_kept": not_kept}
        ending = {key: answer[key] for key in ("exit_status", "timed_out", "output")}
        return ending | {key: paths for key, paths in changes.items() if paths}
