// The report, and the parts of episodes: packed into this file, or fetched from `longwatch view`.

const report = JSON.parse(document.getElementById("report").textContent);
const episodesById = new Map(report.episodes.map((episode) => [episode.id, episode]));
const groupsById = new Map();
const COLOURS = 12;

{
  // A player keeps its colour from track to track.
  const names = [...new Set(report.chapters.flatMap((chapter) => chapter.groups.map((group) => group.name)))];
  for (const chapter of report.chapters) {
    for (const group of chapter.groups) {
      const colour = `var(--series-${names.indexOf(group.name) % COLOURS})`;
      groupsById.set(group.id, Object.assign(group, { colour, track: chapter.track }));
    }
  }
}

/** `part` is "grade" or "transcript". Null if this file had no room for it. */
async function loadPart(id, part) {
  if (report.served) {
    const response = await fetch(`episodes/${encodeURIComponent(id)}/${part}`);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const packed = document.getElementById(`${part}-${id}`);
  if (!packed) return null;
  const bytes = Uint8Array.from(atob(packed.textContent), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function isLeftOut(id) {
  return !report.served && !document.getElementById(`transcript-${id}`);
}
