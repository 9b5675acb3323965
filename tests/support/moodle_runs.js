// One pupil works through a package in moodle.js while things go wrong, as a seed decides.
// test_scorm_delivery.py runs this in Node, with the package's modules in `ours`.

function diceFor(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

/** `steps` are an item's index and its actions. Gives every untruth, and how the run ended. */
async function runInMoodle({ scorm, pages, steps }, seed) {
  const roll = diceFor(Math.imul(seed, 2654435761));
  const [forceCompleted, mendsAtEnd] = [roll(2), roll(2)];
  const [record, untruths, met] = [{}, [], new Set()];
  let [online, busy, probes] = [true, false, []];
  let session;

  function post(values) {
    met.add(!online ? "offline" : busy ? "503" : "200");
    if (!online) throw new Error("No connection.");
    // A gateway may give up on a request that the server goes on to store.
    const failed = busy && roll(3) > 0;
    if (!failed || roll(4) === 0) moodleStores(record, values, forceCompleted);
    return failed ? 503 : 200;
  }
  globalThis.location = { protocol: "https:" };
  globalThis.fetch = () =>
    new Promise((resolve, reject) => {
      probes.push(online ? () => resolve({ status: 200 }) : reject);
    });

  function loadFrame() {
    probes = [];
    session = new ours.Session(scorm, Boolean, Boolean);
    session.sync();
    if (session.reopened) met.add("reopened");
  }
  function loadPlayer() {
    online = true;
    const core = { student_id: "7", student_name: "Ruiz, Ana", credit: "credit" };
    globalThis.window = { API: moodlePlayer(record, core, post) };
    loadFrame();
  }
  function open(index) {
    session.current = index;
    session.work.firstName = "Ana Ruiz";
    const { work, confirmed, byHand } = session;
    const who = { name: work.firstName, firstName: work.firstName, pupil: "7", number: 0 };
    const briefing = { ...who, kept: work.kept[index], confirmed: !!confirmed[index], byHand };
    const sitting = new ours.LmsSitting(pages[index], briefing);
    function hear({ kept }) {
      if (kept) session.keep(index, structuredClone(kept));
      session.interactions[index] = sitting.interactions;
      session.sync();
    }
    const carrier = sitting.carrier(hear);
    hear({});
    return { sitting, carrier };
  }
  async function answerProbe() {
    probes.splice(roll(probes.length), 1)[0]?.();
    await new Promise(setImmediate);
  }

  function check() {
    const { work, saved, confirmed, standing } = session;
    const stored = new ours.Work(scorm.items, ours.unpacked(record[ours.DATA] ?? "") ?? undefined);
    const claim = (holds, what) => holds || untruths.push(what);
    if (saved && standing === "open") {
      claim(stored.score === work.score, "saved without the work");
      claim(record[ours.SCORE] === (work.score?.toString() ?? undefined), "saved without the score");
      claim(!work.complete || record[ours.STATUS] === "completed", "saved without the status");
    }
    claim(standing === "open" || work.complete, "kept from finishing");
    scorm.items.forEach((_, n) => {
      const finished = stored.kept[n]?.finished;
      claim(!confirmed[n] || finished, "marks shown that a reload would undo");
      const first = scorm.questionIds.slice(0, n).flat().length;
      const told = `cmi.interactions.${first}.result` in record;
      claim(!(pages[n].test && told) || finished, "a test's results came before its hand-in");
    });
  }

  const mishaps = [
    () => (online = !online),
    () => (busy = !busy),
    () => session.sync(),
    // Only the frame is reloaded: after LMSFinish, with none, or after a crash.
    () => [session.leave(true), loadFrame()],
    () => [session.leave(false), loadFrame()],
    loadFrame,
    () => [session.leave(true), loadPlayer()],
    ...Array(6).fill(answerProbe),
  ];
  loadPlayer();
  // Work that was lost is done again, as a pupil would.
  for (let round = 0; !session.work.complete && round < 50; round++) {
    for (const [index, actions] of steps) {
      if (!session.work.kept[index]?.finished) actions.forEach(open(index).carrier.send);
      check();
      while (roll(3) > 0) {
        await mishaps[roll(mishaps.length)]();
        check();
      }
    }
  }
  if (mendsAtEnd) [online, busy] = [true, false];
  while (probes.length) await answerProbe();
  for (const index of pages.keys()) open(index);
  while (probes.length) await answerProbe();
  check();
  const { refused: told, saved } = session;
  const files = pages.map((_, index) => open(index).sitting.receipt);
  const end = { seed, untruths, met: [...met], mendsAtEnd, told, saved, files, record };
  end.open = session.standing === "open";
  session.leave(true);
  return end;
}

Object.assign(globalThis, { runInMoodle });
