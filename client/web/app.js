// Chooses the screen that fits the session, and draws it after every change.
import { confirmAction } from "./dialogs.js";
import { byId, onClicks, setTexts, showIf } from "./dom.js";
import { gallery } from "./screens/gallery.js";
import { homeScreen } from "./screens/home.js";
import { nightPanels } from "./screens/night.js";
import { PlayScreen } from "./screens/play.js";
import { countdownScreen, lobbyScreen, resultsScreen } from "./screens/race.js";
import { ReplayScreen } from "./screens/replay.js";
import { scoresScreen } from "./screens/scores.js";
import { Session } from "./session.js";

/** A screen fills the section with its name. `tick` is for clocks and `refresh` for queries.
 * @typedef {{enter?(): void, draw?(): void, tick?(): void, refresh?(): unknown}} Screen */

const TICK_MS = 200;
const REFRESH_MS = 2000;

export class App {
  session = new Session(() => this.#draw());
  #night = nightPanels(this.session);
  replay = new ReplayScreen(this);
  #drawGallery = gallery(this);
  #page = "room";
  #shown = "play";
  /** @type {Record<string, Screen>} */
  #screens = {
    play: new PlayScreen(this),
    lobby: lobbyScreen(this),
    countdown: countdownScreen(this),
    results: resultsScreen(this),
    home: homeScreen(this),
    scores: scoresScreen(this),
    replay: this.replay,
    player: {},
    replaced: {},
  };

  start() {
    placeStatus(byId(this.#shown));
    for (const button of navButtons()) button.onclick = () => this.show(button.dataset.page ?? "");
    onClicks({ "take-back": () => this.session.go() });
    addEventListener("hashchange", () => this.#followAddress());
    setInterval(() => this.#screens[this.#shown].tick?.(), TICK_MS);
    setInterval(() => this.#night.tick(), TICK_MS);
    setInterval(() => document.hidden || this.#screens[this.#shown].refresh?.(), REFRESH_MS);
    this.#followAddress();
  }

  /** @param {string} page A screen, or `room`, or `board` to look behind the results. */
  show(page) {
    this.#page = page;
    this.session.notify("");
  }

  /** @param {import("./session.js").Goal} goal */
  async go(goal) {
    const { session } = this;
    const { room, isWatching } = session.model;
    if (room && goal.code === room.code && goal.watch === isWatching) return this.show("room");
    const needsName = goal.mode === "race" && !goal.watch && !session.entry.isNamed;
    if ((needsName && !(await session.entry.askName())) || !(await this.vacate())) return;
    this.#page = "room";
    session.go(goal);
  }

  /** Leaves the present room, unless the player would rather race on. */
  async vacate() {
    const { isRace, isPlaying, awaitsStart } = this.session.model;
    const mustAsk = isRace && (isPlaying || awaitsStart);
    if (mustAsk && !(await confirmAction("Leave the race?", "Leaving resigns it.", "Give up")))
      return false;
    return this.session.leave();
  }

  leaveRace() {
    return this.go({ mode: "solo" });
  }

  #followAddress() {
    const fragment = location.hash.slice(1);
    const fields = new URLSearchParams(fragment);
    const code = (fields.has("pair") ? fields.get("room") : fragment)?.toUpperCase();
    this.session.entry.pairingCode = fields.get("pair") ?? "";
    this.#page = "room";
    this.session.go(code ? { mode: "race", code } : null);
  }

  #choose() {
    const { state, model } = this.session;
    const phase = model.isRace ? model.room?.phase : "";
    if (state === "replaced") return "replaced";
    if (phase === "countdown" || (this.#page === "board" && phase !== "over")) this.#page = "room";
    if (this.#page in this.#screens) return this.#page;
    if (model.awaitsStart) return "countdown";
    if (phase === "lobby" || phase === "countdown") return phase;
    return phase === "over" && model.results && this.#page !== "board" ? "results" : "play";
  }

  #draw() {
    const { state, model } = this.session;
    const name = this.#choose();
    if (name !== this.#shown) this.#switchTo(name);
    this.#screens[name].draw?.();
    this.#drawGallery(name);
    this.#night.draw(name);
    showIf({ offline: state === "offline", storage: model.storageWarning });
    setTexts({ storage: model.storageWarning, status: model.notice.text });
    byId("status").className = model.notice.tone;
    Object.assign(document.body.dataset, { screen: name, state });
    const page = this.#page === "board" ? "room" : this.#page;
    for (const button of navButtons())
      button.setAttribute("aria-current", String(button.dataset.page === page));
  }

  /** @param {string} name */
  #switchTo(name) {
    showIf({ [this.#shown]: false, [name]: true });
    this.#shown = name;
    placeStatus(byId(name));
    byId(name).focus({ preventScroll: true });
    scrollTo(0, 0);
    this.#screens[name].enter?.();
    this.#screens[name].refresh?.();
  }
}

function navButtons() {
  return /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("nav button"));
}

/** Below the screen's `data-before-status` element, or else at the foot of the page.
 * @param {HTMLElement} screen */
function placeStatus(screen) {
  (screen.querySelector("[data-before-status]") ?? byId("reactions")).after(byId("status"));
}
