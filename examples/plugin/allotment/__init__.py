"""A package that adds a storyline, a service, an agent and a judge to Longwatch."""
