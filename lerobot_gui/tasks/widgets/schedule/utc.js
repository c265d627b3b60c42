// Puts this frame in UTC, since the libraries reckon in local time. Import it before any of them.

const NativeDate = Date;
for (const unit of ["FullYear", "Month", "Date", "Day", "Hours", "Minutes", "Seconds", "Milliseconds"]) {
  Date.prototype[`get${unit}`] = Date.prototype[`getUTC${unit}`];
  if (unit !== "Day") Date.prototype[`set${unit}`] = Date.prototype[`setUTC${unit}`];
}
Date.prototype.getTimezoneOffset = () => 0;
window.Date = new Proxy(NativeDate, {
  construct: (_, parts, kind) => Reflect.construct(NativeDate, parts.length > 1 ? [NativeDate.UTC(...parts)] : parts, kind),
});
Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
  construct: (Format, [locale, options]) => new Format(locale ?? "en-US", { ...options, timeZone: "UTC" }),
});
