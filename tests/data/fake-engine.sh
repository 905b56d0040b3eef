#!/bin/sh
# An engine for tests, which piles pieces up in the middle or has the fault that $1 names.
# With a file as $2, it starts a busy child and writes both process ids there.

moves=
for y in 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21; do
  for type in I O T S Z J L; do
    moves="$moves,{\"location\":{\"type\":\"$type\",\"orientation\":\"north\",\"x\":4,\"y\":$y}}"
  done
done
floating='{"location":{"type":"T","orientation":"east","x":4,"y":15},"spin":"none"}'

if [ -n "$2" ]; then
  while [ $((count += 1)) -lt 300000000 ]; do :; done &  # Minutes, in case nothing kills it.
  echo "$$ $!" >"$2"
fi
case $1 in
  mute) echo 'usage: chess' && exec sleep 600 ;;
  endless) exec cat /dev/zero ;;
  deaf) exec <&- ;;
esac
printf 'Loading...\r\n{"type":"info","name":"Fake\\u001b[2J","version":"1"}\r\n'

while read -r line; do
  case $1:$line in
    picky:*'"rules"'*) echo '{"type":"error","reason":"unsupported_rules"}' ;;
    pondering:*'"rules"'*)
      echo '{"type":"ready"}' && head -c 200000 /dev/zero && echo && head -c 200000 /dev/zero >&2
      exit 4 ;;
    *'"rules"'*) echo '{"type":"ready"}' ;;
    hanging:*'"suggest"'*) exec sleep 600 ;;
    babbling:*'"suggest"'*) exec yes '{"type":"thinking"}' ;;
    dying:*'"suggest"'*) printf 'out of\r\n\t\033[31mmemory' >&2 && exit 3 ;;
    illegal:*'"suggest"'*) echo "{\"type\":\"suggestion\",\"moves\":[$floating]}" ;;
    forgetful:*'"start"'*) is_lost= ;;
    forgetful:*'"play"'*) is_lost=yes ;;
    forgetful:*'"suggest"'*)
      [ -n "$is_lost" ] && known= || known=$moves
      echo "{\"type\":\"suggestion\",\"moves\":[$floating$known]}" ;;
    noisy:*'"suggest"'*)
      head -c 200000 /dev/zero >&2
      echo "{\"type\":\"suggestion\",\"moves\":[$floating$moves]}" ;;
    *'"suggest"'*) echo "{\"type\":\"suggestion\",\"moves\":[$floating$moves]}" ;;
    *'"quit"'*) break ;;
  esac
done
