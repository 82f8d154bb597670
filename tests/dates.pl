% Dates and times. Each query names its time zone, so none depends on the local one.

/*
?- stamp_date_time(-0.5, Date, 3600).
Date = date(1969, 12, 31, 22, 59, 59.5, 3600, -, -).
?- date_time_stamp(date(2000, 14, 40, 0, 0, 0, 0, -, -), Stamp), stamp_date_time(Stamp, Date, 'UTC').
Stamp = 984355200.0,
Date = date(2001, 3, 12, 0, 0, 0.0, 0, 'UTC', -).
?- format_time(atom(A), '%a %e %b %Y, %T.%3f %z %Z, week %V, 100%%', date(2000, 1, 2, 3, 4, 5.25, -3600, 'CET', false)).
A = 'Sun  2 Jan 2000, 03:04:05.250 +0100 CET, week 52, 100%'.
?- catch(format_time(atom(_), '%q', 0), error(E, _), true).
E = existence_error(format, '%q').
?- parse_time('Fri, 08 Dec 2006 15:29:44 GMT', Format, Stamp), parse_time('2006-12-08T16:29:44+01:00', Stamp).
Format = rfc_1123,
Stamp = 1165591784.0.
?- parse_time('2000-W02-1T00Z', Stamp), parse_time('2000-01-10T00Z', Stamp).
Stamp = 947462400.0.
?- catch(stamp_date_time(1.0e30, _, 0), error(E, _), true).
E = representation_error(time).
*/
