% Taking dates apart, and reading them from text. The date/9 term and time
% stamps are those of stamp_date_time/3.

:- module(date, [
    date_time_value/3, day_of_the_week/2, date/1,
    parse_time/2, parse_time/3
]).

%! date_time_value(?Key, +Date, ?Value)
%  Value is the field Key of Date: year, month, day, hour, minute, second,
%  utc_offset, time_zone, daylight_saving, date or time.
%  ?- date_time_value(month, date(1972, 9, 1, 0, 0, 0, 0, -, -), Month).
%  Month = 9.
date_time_value(year, date(Year, _, _, _, _, _, _, _, _), Year).
date_time_value(month, date(_, Month, _, _, _, _, _, _, _), Month).
date_time_value(day, date(_, _, Day, _, _, _, _, _, _), Day).
date_time_value(hour, date(_, _, _, Hour, _, _, _, _, _), Hour).
date_time_value(minute, date(_, _, _, _, Minute, _, _, _, _), Minute).
date_time_value(second, date(_, _, _, _, _, Second, _, _, _), Second).
date_time_value(utc_offset, date(_, _, _, _, _, _, Offset, _, _), Offset).
date_time_value(time_zone, date(_, _, _, _, _, _, _, Zone, _), Zone) :- Zone \== (-).
date_time_value(daylight_saving, date(_, _, _, _, _, _, _, _, Summer), Summer) :- Summer \== (-).
date_time_value(date, date(Year, Month, Day, _, _, _, _, _, _), date(Year, Month, Day)).
date_time_value(time, date(_, _, _, Hour, Minute, Second, _, _, _), time(Hour, Minute, Second)).

%! day_of_the_week(+Date, ?Number)
%  Number is the weekday of date(Year, Month, Day), from 1 for Monday to 7.
%  ?- day_of_the_week(date(2000, 1, 1), Number).
%  Number = 6.
day_of_the_week(date(Year, Month, Day), Number) :-
    format_time(atom(Digit), '%u', date(Year, Month, Day, 0, 0, 0, 0, -, -)),
    atom_number(Digit, Number).

%! date(?Today)
%  Today is the local date, as date(Year, Month, Day).
%  ?- forall(date(date(Year, _, _)), Year > 2000).
%  true.
date(Today) :-
    get_time(Now),
    stamp_date_time(Now, Date, local),
    date_time_value(date, Date, Today).

%! parse_time(+Text, ?Stamp)
%! parse_time(+Text, ?Format, ?Stamp)
%  Text gives the time Stamp in Format, iso_8601 or rfc_1123. A time of day
%  without a zone is local.
%  ?- parse_time('1970-01-02T00:00:00Z', Stamp).
%  Stamp = 86400.0.
parse_time(Text, Stamp) :-
    parse_time(Text, _, Stamp).

parse_time(Text, Format, Stamp) :-
    string_codes(Text, Codes),
    once(phrase(date_text(Format, Date), Codes)),
    date_time_stamp(Date, Stamp).

date_text(iso_8601, date(Year, Month, Day, Hour, Minute, Second, Offset, _, _)) -->
    fixed(4, Year), day_in_year(Year, Month, Day),
    (   ( `T` ; ` ` ), clock(Hour, Minute, Second), zone(Offset)
    ;   { Hour = 0, Minute = 0, Second = 0 }
    ).
date_text(rfc_1123, date(Year, Month, Day, Hour, Minute, Second, Offset, _, _)) -->
    [_, _, _], `, `, ( fixed(2, Day) ; fixed(1, Day) ), ` `, month_name(Month), ` `,
    fixed(4, Year), ` `, clock(Hour, Minute, Second), ( ` ` ; [] ), zone(Offset).

% A day past the end of January carries over into the later months.
day_in_year(_, Month, Day) --> dash, fixed(2, Month), dash, fixed(2, Day).
day_in_year(_, 1, Day) --> dash, fixed(3, Day).
day_in_year(_, Month, 1) --> `-`, fixed(2, Month).
day_in_year(Year, 1, Day) -->
    dash, `W`, fixed(2, Week), ( dash, fixed(1, Weekday) ; { Weekday = 1 } ),
    % The fourth of January is always in week 1.
    { day_of_the_week(date(Year, 1, 4), Fourth), Day is 4 - Fourth + 7 * (Week - 1) + Weekday }.
day_in_year(_, 1, 1) --> [].

clock(Hour, Minute, Second) -->
    fixed(2, Hour),
    (   colon, fixed(2, Minute), ( colon, seconds(Second) ; { Second = 0 } )
    ;   { Minute = 0, Second = 0 }
    ).

seconds(Second) -->
    fixed(2, Whole),
    (   ( `.` ; `,` ), fraction(Digits)
    ->  { number_codes(Fraction, [0'0, 0'.|Digits]), Second is Whole + Fraction }
    ;   { Second = Whole }
    ).

fraction([Code|Codes]) --> [Code], { code_type(Code, digit) }, ( fraction(Codes) -> [] ; { Codes = [] } ).

zone(0) --> `Z` ; `GMT` ; `UTC`.
zone(West) -->
    ( `+`, { Sign = -1 } ; `-`, { Sign = 1 } ),
    fixed(2, Hours), ( colon, fixed(2, Minutes) ; { Minutes = 0 } ),
    { West is Sign * (Hours * 3600 + Minutes * 60) }.
zone(_) --> [].

month_name(Month) -->
    [A, B, C],
    { nth1(Month, [`Jan`, `Feb`, `Mar`, `Apr`, `May`, `Jun`, `Jul`, `Aug`, `Sep`, `Oct`, `Nov`, `Dec`], [A, B, C]) }.

% A number of exactly Count digits.
fixed(0, 0) --> !.
fixed(Count, Number) -->
    { Fewer is Count - 1 },
    fixed(Fewer, Tens), [Code],
    { code_type(Code, digit(Units)), Number is 10 * Tens + Units }.

dash --> `-` ; [].
colon --> `:` ; [].
