-- Close the open round, unless a sealed one still waits for its commit.
--
-- KEYS: lease, revision, checkpoint, top, in_both, counts, bodies, uniform,
--       sealed counts, sealed bodies, sealed uniform, payloads
-- ARGV: owner, revision, retention, and perhaps the sizes to cut the uniform and the top part to
-- Returns the sealed (field, count), uniform (key, rank) and (key, body) pairs, or nil if the
-- lease is lost.

local lease, revision, checkpoint, top, in_both, counts, bodies, uniform = unpack(KEYS, 1, 8)
local sealed_counts, sealed_bodies, sealed_uniform, payloads = unpack(KEYS, 9)

if not may_write(lease, revision, ARGV[1], ARGV[2]) then
  return false
end
expect('hash', checkpoint, counts, bodies, sealed_counts, sealed_bodies, payloads)
expect('zset', top, uniform, sealed_uniform)
if redis.call('EXISTS', sealed_counts) == 0 then
  expect('set', in_both)
  -- The counts mark a round as sealed, so an empty round needs them too.
  redis.call('HINCRBY', counts, 'predictions', 0)
  if ARGV[4] then
    local pool = {checkpoint, counts, bodies, uniform, top, in_both, payloads}
    local round = redis.call('HGET', checkpoint, 'round') or '0'
    cut_pool(pool, round, tonumber(ARGV[4]), tonumber(ARGV[5]))
  end
  redis.call('RENAME', counts, sealed_counts)
  if redis.call('EXISTS', bodies) == 1 then
    redis.call('RENAME', bodies, sealed_bodies)
  end
  if redis.call('EXISTS', uniform) == 1 then
    redis.call('RENAME', uniform, sealed_uniform)
  end
  redis.call('UNLINK', top, in_both)
  redis.call('HINCRBY', checkpoint, 'round', 1)
  redis.call('HDEL', checkpoint, 'rank_limit', 'top_limit')
  renew({checkpoint, sealed_counts, sealed_bodies, sealed_uniform}, ARGV[3])
end
return {
  redis.call('HGETALL', sealed_counts),
  redis.call('ZRANGE', sealed_uniform, 0, -1, 'WITHSCORES'),
  redis.call('HGETALL', sealed_bodies),
}
