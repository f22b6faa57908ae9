-- Cuts an open round's pool to size. Put in front of every script, after common.lua.

-- One call for many values costs far less than a call for each, but `unpack` has a limit.
local function call_for_all(command, key, values)
  for i = 1, #values, 1000 do
    redis.call(command, key, unpack(values, i, math.min(i + 999, #values)))
  end
end

local function score_at(part, index)
  return redis.call('ZRANGE', part, index, index, 'WITHSCORES')[2]
end

-- How many members a part has room for, as count_fitting in sampling/places.py decides it.
local function room_in(counts, part, size, key_start)
  if size > 0 and redis.call('HEXISTS', counts, 'has_large') == 1 then
    local used = 0
    for i, member in ipairs(redis.call('ZRANGE', part, 0, size - 1)) do
      used = used + (stated_places(member:sub(key_start)) or 1)
      if used > size and i > 1 then
        return i - 1
      end
    end
  end
  return size
end

-- Keep each part's lowest scores. A body goes when it has left both parts.
-- A limit only ever tightens: what it has turned away cannot be had again.
-- `keys` are the checkpoint, counts, bodies, uniform, top, in_both and payloads.
local function cut_pool(keys, round, uniform_size, top_size)
  local checkpoint, counts, bodies, uniform, top, in_both, payloads = unpack(keys)

  -- `margin` is 1 if a score equal to the limit is admitted, and else 0.
  local function cut(part, size, key_start, limit_field, margin)
    local room, limit = room_in(counts, part, size, key_start), nil
    if room < size then
      -- Whatever comes before the first that does not fit may still fit.
      limit = string.format('%.17g', score_at(part, room) - margin)
    elseif size > 0 then
      limit = score_at(part, size - 1)
    end
    local gone = {}
    for _, member in ipairs(redis.call('ZRANGE', part, room, -1)) do
      local key = member:sub(key_start)
      if redis.call('SREM', in_both, key) == 0 then
        gone[#gone + 1] = key
        if stated_places(key) then
          redis.call('HDEL', payloads, payload_key(key, round))
        end
      end
    end
    call_for_all('HDEL', bodies, gone)
    redis.call('ZREMRANGEBYRANK', part, room, -1)
    if limit then
      redis.call('HSET', checkpoint, limit_field, limit)
    end
  end

  cut(uniform, uniform_size, 1, 'rank_limit', 1)
  cut(top, top_size, KEY_START, 'top_limit', 0)
end
