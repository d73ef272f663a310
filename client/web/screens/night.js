// What game night adds to the screens: the series, talk, the team, bots and the daily puzzle.
import { byId, make, onClicks, setTexts, showIf } from "../dom.js";
import { GAMES } from "../views/games.js";
import { LobbyPanel } from "./lobby.js";
import { talkPanel } from "./talk.js";
import { teamPanel } from "./team.js";

/** @param {import("../protocol.js").Room} room */
function seriesText({ players, best_of: bestOf, champion }) {
  if (!bestOf && !players.some(({ wins }) => wins)) return "";
  const score = players.map(({ name, wins = 0 }) => `${name} ${wins}`).join(", ");
  const winner = players.find(({ seat }) => seat === champion);
  const crown = winner ? `${winner.name} is the champion! ` : "";
  return `${crown}${bestOf ? `Best of ${bestOf}` : "Wins"}: ${score}`;
}

/** @param {import("../app.js").App} app @param {() => import("../protocol.js").Variant} chosen */
export function offerBotsAndDaily(app, chosen) {
  onClicks({
    "race-bots": () => {
      const strength = /** @type {HTMLSelectElement} */ (byId("home-strength")).value;
      return app.go({ mode: "race", variant: { ...chosen(), bots: 2, strength }, watch: false });
    },
  });
  for (const [game, { title }] of Object.entries(GAMES)) {
    const onclick = () => app.go({ mode: "daily", variant: { game } });
    byId("dailies").append(make("button", { onclick }, `Daily ${title}`));
  }
}

/** @param {import("../session.js").Session} session */
export function nightPanels(session) {
  const [lobby, talk, team] = [new LobbyPanel(session), talkPanel(session), teamPanel(session)];
  return {
    /** @param {string} screen */
    draw(screen) {
      const { room, isRace } = session.model;
      const series = room && isRace ? seriesText(room) : "";
      const day = room?.day ? `Daily puzzle of ${room.day}` : "";
      setTexts({ "lobby-series": series, "results-series": series, day });
      showIf({ hint: !room?.no_hints, hints: !room?.no_hints });
      setTexts({ "count-note": room?.phase === "playing" ? "Others have a head start." : "" });
      talk.draw(screen);
      if (screen === "lobby") lobby.draw();
      if (screen === "play") team.draw();
    },
    tick() {
      talk.tick();
      team.tick();
    },
  };
}
