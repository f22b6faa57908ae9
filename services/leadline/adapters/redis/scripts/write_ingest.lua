-- Store what a run of records holds for a model, if its offset and round are as expected.
--
-- KEYS: checkpoint, then, unless the write only moves the offset,
--       counts, bodies, uniform, top, in_both, inbox, counters, payloads
-- ARGV: retention, the source's field in the checkpoint, expected offset or '', offset,
--       expected round or '', then, unless the write only moves the offset,
--       uniform size, top size, how many slots, how many notices,
--       (slot, predictions, scored, summed error probability) for each slot,
--       a MessagePack list of each entry's (key, rank, negated priority, slot, error probability
--       or false, whether it has a payload), each entry's body, each payload,
--       each notice, (name, count) for each counter
-- Returns 1 if stored or else 0, and the checkpoint's offset, round, rank limit and negated floor.

local checkpoint, counts, bodies, uniform, top, in_both, inbox, counters, payloads = unpack(KEYS)
local retention, source, expected_offset, offset, expected_round = unpack(ARGV, 1, 5)

local function read_checkpoint()
  return redis.call('HMGET', checkpoint, source, 'round', 'rank_limit', 'top_limit')
end

local found = read_checkpoint()
local round = found[2] or '0'

local function append(list, first, second)
  local length = #list
  list[length + 1], list[length + 2] = first, second
end

local sums = {}

-- Add to a slot's counts, and to the round's totals.
local function count(slot, ...)
  for i, amount in ipairs({...}) do
    for _, field in ipairs({COUNT_FIELDS[i], COUNT_FIELDS[i] .. '@' .. slot}) do
      sums[field] = (sums[field] or 0) + amount
    end
  end
end

local function store_contents()
  local uniform_size, top_size = tonumber(ARGV[6]), tonumber(ARGV[7])
  local first_slot = 10
  local after_slots = first_slot + 4 * ARGV[8]
  local entries = cmsgpack.unpack(ARGV[after_slots])
  local last_read = after_slots + #entries

  for i = first_slot, after_slots - 1, 4 do
    count(unpack(ARGV, i, i + 3))
  end
  if #entries > 0 then
    local arrival = redis.call('HINCRBY', counts, 'arrivals', #entries) - #entries
    local rank_limit = tonumber(found[3]) or math.huge
    local top_limit = top_size == 0 and -math.huge or tonumber(found[4]) or math.huge
    local new_bodies, new_uniform, new_top, new_in_both = {}, {}, {}, {}
    for i, entry in ipairs(entries) do
      local key, rank, negated_priority, slot, error_prob, has_payload = unpack(entry)
      local is_uniform, is_top = rank <= rank_limit, negated_priority < top_limit
      last_read = last_read + (has_payload and 1 or 0)
      if redis.call('HEXISTS', bodies, key) == 1 then
        count(slot, -1, error_prob and -1 or 0, -(error_prob or 0))
        redis.call('HINCRBY', counters, 'resent', 1)
      elseif is_uniform or is_top then
        append(new_bodies, key, ARGV[after_slots + i])
        if has_payload then
          redis.call('HSET', payloads, payload_key(key, round), ARGV[last_read])
          if stated_places(key) > 1 then
            redis.call('HSET', counts, 'has_large', 1)
          end
        end
        if is_uniform then
          append(new_uniform, rank, key)
        end
        if is_top then
          arrival = arrival + 1
          append(new_top, negated_priority, ARRIVAL_FORMAT:format(arrival) .. key)
        end
        if is_uniform and is_top then
          append(new_in_both, key)
        end
      end
    end
    call_for_all('HSET', bodies, new_bodies)
    call_for_all('ZADD', uniform, new_uniform)
    call_for_all('ZADD', top, new_top)
    call_for_all('SADD', in_both, new_in_both)
    local pool = {checkpoint, counts, bodies, uniform, top, in_both, payloads}
    cut_pool(pool, round, uniform_size, top_size)
  end
  for field, amount in pairs(sums) do
    if amount ~= 0 then
      redis.call('HINCRBY', counts, field, string.format('%d', amount))
    end
  end
  local first_counter = last_read + 1 + ARGV[9]
  for i = last_read + 1, first_counter - 1 do
    redis.call('RPUSH', inbox, ARGV[i])
  end
  for i = first_counter, #ARGV, 2 do
    redis.call('HINCRBY', counters, ARGV[i], ARGV[i + 1])
  end
end

if (found[1] or '') ~= expected_offset then
  return {0, found}
end
if expected_round ~= '' and round ~= expected_round then
  return {0, found}
end
if counts then
  expect('hash', counts, bodies, counters, payloads)
  expect('zset', uniform, top)
  expect('list', inbox)
  expect('set', in_both)
end
-- First, because a full Redis refuses only a script's first write.
redis.call('HSET', checkpoint, source, offset)
if counts then
  store_contents()
end
renew(KEYS, retention)
return {1, read_checkpoint()}
