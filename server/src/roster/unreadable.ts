/** A file that cannot be made into a table. The message is for the person who brought it. */
export class Unreadable extends Error {}
