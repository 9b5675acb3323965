// The buttons that lead on from a closing page to other pages of its site.
/** @import { DeckState, Paging, SiteLink } from "../types.js" */

/**
 * @param {Paging} paging
 * @param {SiteLink[]} links
 * @returns {Paging}
 */
export function withLinks(paging, links) {
  const buttons = () =>
    links.map(({ label, address }) => ({ label, action: { type: "follow", address } }));
  return (ui) => {
    const plain = paging(ui);
    return {
      ...plain,
      paged(sent) {
        const screen = plain.paged(sent);
        if (isOver(screen.deck)) screen.page?.buttons.push(...buttons());
        return screen;
      },
    };
  };
}

/**
 * Nothing must lead away from a test that has yet to be handed in.
 * @param {DeckState} [deck]
 */
function isOver(deck) {
  return !!deck && !deck.card && !deck.signIn && (deck.closed || !(deck.test || deck.handIn));
}
