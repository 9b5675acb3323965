// visits.py's pupil, in a page and in a SCORM package, with no browser round either.
const { deckCarrier, SignIn, Store, LmsSitting, Work, packed, unpacked } = ours;

function play(carrier, paper, actions) {
  for (const { answer, ...action } of actions) {
    const answers = answer === true ? paper().work[action.number - 1].card.solved : [answer];
    for (const each of answers) carrier.send({ ...action, answer: each });
  }
}

function inPage(visits) {
  const entries = new Map();
  const shelf = {
    names: () => [...entries.keys()],
    get: (name) => JSON.parse(entries.get(name)),
    put: (name, value) => !!entries.set(name, JSON.stringify(value)),
  };
  const told = [];
  let carrier;
  for (const { page, actions } of visits) {
    const signIn = new SignIn(page, new Store(shelf));
    carrier = deckCarrier(page, signIn);
    carrier.send({ type: "name", name: "Ana" });
    carrier.send({ type: "begin" });
    told.push(carrier.screen().deck.edits);
    play(carrier, () => signIn.paper, actions);
  }
  carrier.send({ type: "go", to: visits.at(-1).page.slots.length + 1 });
  const { standings, receipt } = carrier.screen().deck;
  return { standings, receipt, told };
}

function inLms(visits) {
  let [text, sitting, work] = ["", null, null];
  const told = [];
  for (const { item, actions } of visits) {
    work = new Work([item.packed.item], unpacked(text) ?? undefined);
    const briefing = { kept: work.kept[0], name: "Ana", firstName: "Ana", pupil: "7" };
    sitting = new LmsSitting(item, { ...briefing, confirmed: true, byHand: true });
    const carrier = sitting.carrier(({ kept }) => {
      work.kept[0] = kept ?? work.kept[0];
    });
    told.push(carrier.screen().deck.edits);
    play(carrier, () => sitting.paper, actions);
    text = packed(work.fromFullest(0), 1);
  }
  const standings = sitting.paper.work.map((each) => each.standing);
  return { standings, receipt: sitting.receipt, percent: work.score, told };
}

console.log(JSON.stringify(histories.map((visits) => [inPage(visits), inLms(visits)])));
