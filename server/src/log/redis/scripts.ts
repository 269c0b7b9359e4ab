import { createHash } from "node:crypto";

export interface Script {
  readonly source: string;
  readonly sha: string;
}

function script(source: string): Script {
  return { source, sha: createHash("sha1").update(source).digest("hex") };
}

export const APPENDED = 0;
export const CONFLICT = -1;

/**
 * Gives APPENDED, CONFLICT, or the seq of the same command's earlier commit.
 *
 * Redis checks its memory limit only at a script's first write, so the two writes happen together
 * or not at all. Nothing after them may fail, hence pcall. A node that is the encounter's only
 * subscriber publishes nothing, and so is not woken by its own commit.
 */
function appendScript(countSubscribers: string, publish: string): Script {
  return script(`
local log, index = KEYS[1], KEYS[2]
local command, after, seq, hash, line, channel, sender, own = unpack(ARGV)
local known = redis.call('HMGET', index, command, 'head')
if known[1] then return tonumber(known[1]) end
if (known[2] or '0:') ~= after then return ${CONFLICT} end
redis.call('XADD', log, seq .. '-0', 'line', line)
redis.call('HSET', index, command, seq, 'head', seq .. ':' .. hash)
if redis.pcall('PUBSUB', '${countSubscribers}', channel)[2] ~= tonumber(own) then
  redis.pcall('${publish}', channel, sender .. 'head:' .. seq)
end
return ${APPENDED}`);
}

export const APPEND = appendScript("NUMSUB", "PUBLISH");
export const APPEND_IN_CLUSTER = appendScript("SHARDNUMSUB", "SPUBLISH");

/** Adds commits to a draft of a log, which expires if its writer dies. */
export const EXTEND_DRAFT = script(`
local log, index = KEYS[1], KEYS[2]
for i = 2, #ARGV, 3 do
  redis.call('XADD', log, ARGV[i] .. '-0', 'line', ARGV[i + 2])
  redis.call('HSETNX', index, ARGV[i + 1], ARGV[i])
end
redis.call('EXPIRE', log, ARGV[1])
redis.call('EXPIRE', index, ARGV[1])`);

/** The length is checked because a restart or a failover may have lost part of the draft. */
export const ADOPT_DRAFT = script(`
local draftLog, draftIndex, log, index = unpack(KEYS)
local length, hash = unpack(ARGV)
if redis.call('EXISTS', log) == 1 then return 'exists' end
if redis.call('XLEN', draftLog) ~= tonumber(length) then return 'incomplete' end
redis.call('HSET', draftIndex, 'head', length .. ':' .. hash)
redis.call('RENAME', draftLog, log)
redis.call('RENAME', draftIndex, index)
redis.call('PERSIST', log)
redis.call('PERSIST', index)
return 'adopted'`);

export const SAVE_SNAPSHOT = script(`
local snapshots, seqs = unpack(KEYS)
local seq, hash, state = unpack(ARGV)
redis.call('HSET', snapshots, seq .. ':hash', hash, seq .. ':state', state)
redis.call('ZADD', seqs, seq, seq)`);

export const FIND_SNAPSHOT = script(`
local snapshots, seqs = unpack(KEYS)
local seq = redis.call('ZREVRANGEBYSCORE', seqs, ARGV[1], '-inf', 'LIMIT', 0, 1)[1]
if not seq then return nil end
local found = redis.call('HMGET', snapshots, seq .. ':hash', seq .. ':state')
if not found[1] then return nil end
return { seq, found[1], found[2] }`);

export const SAVE_PICTURE = script(`
local pictures = KEYS[1]
local id, bytes, most = unpack(ARGV)
local total = #bytes
for _, other in ipairs(redis.call('HKEYS', pictures)) do
  total = total + redis.call('HSTRLEN', pictures, other)
end
if total > tonumber(most) then return 0 end
redis.call('HSET', pictures, id, bytes)
return 1`);
