// What the launch page and the item in its frame tell each other.

/**
 * What the LMS keeps of one item.
 * @typedef {object} Kept
 * @property {string} titleKey
 * @property {string} cardsKey Of the version that the work was done on.
 * @property {number} finished When, in seconds since 1970, or else 0.
 * @property {number | null} right Null until there is a mark to report.
 * @property {number} total
 * @property {string} core The part of each card's log that its mark depends on.
 * @property {string} extra Whole logs, where they hold more.
 */

/**
 * All that `suspend_data` holds.
 * @typedef {object} Saved
 * @property {string} firstName The name that picked the questions.
 * @property {number} floor A score whose answers were lost, and which stands until it is beaten.
 * @property {Kept[]} kept
 */

/**
 * From the launch page.
 * @typedef {object} Briefing
 * @property {Kept | undefined} kept
 * @property {string} name
 * @property {string} firstName
 * @property {string} pupil
 * @property {number} number The card that was on screen, or else 0.
 * @property {boolean} confirmed Whether the LMS has this item as finished.
 * @property {boolean} byHand Whether work must reach the teacher as a file or text.
 * @property {string} [onward] What to call the way to the next part of a course.
 * @property {boolean} [unseen] Whether the item is only to mark the work again, and report once.
 */

/**
 * The answer that decided a question's mark. The launch page has its id, from Python.
 * @typedef {object} Interaction
 * @property {"numeric" | "fill-in" | "performance"} type
 * @property {string} response
 * @property {"correct" | "wrong" | "neutral"} result Neutral while it may still be answered.
 */

/**
 * From a lesson or quiz. With only its address, it asks for a briefing.
 * @typedef {object} Report
 * @property {string} [address]
 * @property {Kept} [kept]
 * @property {Interaction[]} [interactions] One for each card that has a mark, in order.
 * @property {number} [stars] What its cards have earned, outside a test.
 * @property {number} [number] The card on screen.
 * @property {boolean} [onward] Whether the pupil has asked for the next part.
 */

export {};
