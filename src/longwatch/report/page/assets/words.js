// Figures and times as words.

const HOUR = 3_600_000;

function figure(value, digits = 3) {
  return value === null || value === undefined ? "–" : value.toFixed(digits);
}

function signed(value) {
  return (value > 0 ? "+" : "") + figure(value);
}

function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function percentOf(share) {
  return `${(100 * Math.min(1, Math.max(0, share))).toFixed(3)}%`;
}

function lasting(hours) {
  if (hours < 1) return `${Math.round(hours * 60)} min`;
  return hours < 48 ? `${Math.round(hours)} h` : `${Math.round(hours / 24)} days`;
}

function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// A stamp is shown in its own zone, whatever the reader's is.
function dayOf(stamp) {
  const options = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" };
  return new Date(`${stamp.slice(0, 10)}T00:00Z`).toLocaleDateString("en-GB", options).replace(",", "");
}

function clockOf(stamp) {
  return stamp.slice(11, 16);
}

/** The same instant as a wall clock would show it in the zone of another stamp. */
function inZoneOf(other, stamp) {
  const offset = Date.parse(`${other.slice(0, 16)}Z`) - Date.parse(other);
  const wall = new Date(Date.parse(stamp) + offset).toISOString();
  return `${dayOf(wall)} ${clockOf(wall)}`;
}
