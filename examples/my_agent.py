"""MODEL=openai/NAME longwatch run TASK --agent examples.my_agent:MyAgent --out DIR"""

import os

from longwatch.agents.outside import Start
from longwatch.agents.react.echo import echo
from longwatch.episode import Seat
from longwatch.models import Message, Toolset, connect


class MyAgent:
    def begin_episode(self, start: Start) -> None:
        self.model, self.tools = connect(os.environ["MODEL"]), Toolset(start.tools)
        self.messages, self.call_ids = [Message.of("system", start.briefing)], set[str]()

    def take_turn(self, seat: Seat) -> str:
        self.messages.append(Message.of("user", seat.turn.text))
        while True:
            reply = self.model.complete(self.messages, self.tools).reply
            self.messages.append(Message(said := echo(reply, self.call_ids)))  # Mends what a server would refuse.
            if not reply.calls:
                return reply.text
            for call, mended in zip(reply.calls, said["tool_calls"], strict=True):
                result = seat.call(call.name, call.arguments)
                self.messages.append(Message({"role": "tool", "tool_call_id": mended["id"], "content": result.text}))

    def end_session(self) -> None:
        del self.messages[1:]
