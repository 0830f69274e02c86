npm: time-mcp
release: { version: 1.0.6, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/index.js]
file: dist/index.js
bugs:
  zone-ignored:
    {
      tool: current_time,
      kind: dropped argument,
      from: "getCurrentTime(args.format, args.timezone)",
      to: getCurrentTime(args.format),
    }
  local-as-utc: { tool: current_time, kind: wrong field, from: "utc: utcTime.format", to: "utc: localTime.format" }
  past-as-future: { tool: relative_time, kind: wrong method, from: .fromNow(), to: .toNow() }
  seconds-for-milliseconds:
    { tool: get_timestamp, kind: wrong unit, from: dayjs.utc(time).valueOf(), to: dayjs.utc(time).unix() }
  date-ignored: { tool: days_in_month, kind: dropped argument, from: getDaysInMonth(args.date), to: getDaysInMonth() }
  week-as-iso-week: { tool: get_week_year, kind: wrong method, from: dayjs(date).isoWeek(), to: dayjs(date).week() }
  twelve-hour-clock:
    { tool: convert_time, kind: wrong format, from: formatString = "YYYY-MM-DD HH, to: formatString = "YYYY-MM-DD hh }
  half-hours-rounded:
    { tool: convert_time, kind: lost precision, from: timeDiffMinutes / 60, to: Math.round(timeDiffMinutes / 60) }
  difference-reversed:
    {
      tool: convert_time,
      kind: wrong order,
      from: targetTime.utcOffset() - sourceTime.utcOffset(),
      to: sourceTime.utcOffset() - targetTime.utcOffset(),
    }
  parsed-in-local-zone:
    {
      tool: convert_time,
      kind: wrong method,
      from: "dayjs.tz(time, sourceTimezone)",
      to: dayjs(time).tz(sourceTimezone),
    }
