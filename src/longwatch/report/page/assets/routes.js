// Every view has an address after the #, so that it can be bookmarked and sent.

function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== "" && value !== null && value !== undefined);
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** For an episode, with a check or an entry in it; or else for a filter of episodes. */
function linkTo({ episode, ...query }) {
  return address(episode ? `episode/${episode}` : "episodes", query);
}

function currentRoute() {
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/);
  const [view, id] = path.split("/");
  return { view, id, query: Object.fromEntries(new URLSearchParams(query)) };
}
