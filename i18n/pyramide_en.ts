<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 star(s)</source>
        <translation>
            <numerusform>%n of 3 stars</numerusform>
            <numerusform>%n of 3 stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Within %n move(s) of the shortest win</source>
        <translation>
            <numerusform>Within %n move of the shortest win</numerusform>
            <numerusform>Within %n moves of the shortest win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 star(s) today</source>
        <translation>
            <numerusform>%n of 3 stars today</numerusform>
            <numerusform>%n of 3 stars today</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) in {month}</source>
        <translation>
            <numerusform>%n star in {month}</numerusform>
            <numerusform>%n stars in {month}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more for {medal}.</source>
        <translation>
            <numerusform>%n more for {medal}.</numerusform>
            <numerusform>%n more for {medal}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dealing</name>
    <message numerus="yes">
        <source>%Ln move(s) played</source>
        <translation>
            <numerusform>%Ln move played</numerusform>
            <numerusform>%Ln moves played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Feat</name>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>Win in a single round</numerusform>
            <numerusform>Win within %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the bottom %n row(s) in the first round, then win</source>
        <translation>
            <numerusform>Clear the bottom row in the first round, then win</numerusform>
            <numerusform>Clear the bottom %n rows in the first round, then win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) after this one</source>
        <translation>
            <numerusform>One round after this one</numerusform>
            <numerusform>%n rounds after this one</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln count(s) in Statistics</source>
        <translation>
            <numerusform>%Ln of them counts in Statistics</numerusform>
            <numerusform>%Ln of them count in Statistics</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message numerus="yes">
        <source>Clear the last %n card(s) of the pyramid</source>
        <translation>
            <numerusform>Clear the last %n card of the pyramid</numerusform>
            <numerusform>Clear the last %n cards of the pyramid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{aim} in at most %n move(s).</source>
        <translation>
            <numerusform>{aim} in at most %n move.</numerusform>
            <numerusform>{aim} in at most %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go</source>
        <translation>
            <numerusform>%n card to go</numerusform>
            <numerusform>%n cards to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>%n move left</numerusform>
            <numerusform>%n moves left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message numerus="yes">
        <source>Based on your latest %Ln reviewed game(s).</source>
        <translation>
            <numerusform>Based on %Ln reviewed game.</numerusform>
            <numerusform>Based on your latest %Ln reviewed games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost game(s)</source>
        <translation>
            <numerusform>%Ln lost game</numerusform>
            <numerusform>%Ln lost games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of %Ln mistake(s)</source>
        <translation>
            <numerusform>{count} of %Ln mistake</numerusform>
            <numerusform>{count} of %Ln mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Marathon</name>
    <message numerus="yes">
        <source>Under way: {result}, %n life(s) left.</source>
        <translation>
            <numerusform>Under way: {result}, %n life left.</numerusform>
            <numerusform>Under way: {result}, %n lives left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cleared %n pyramid(s).</source>
        <translation>
            <numerusform>You cleared %n pyramid.</numerusform>
            <numerusform>You cleared %n pyramids.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs a life, so you have %n life(s) left.</source>
        <translation>
            <numerusform>It costs a life, so you have %n life left.</numerusform>
            <numerusform>It costs a life, so you have %n lives left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{score} points, %n pyramid(s) cleared</source>
        <translation>
            <numerusform>{score} points, %n pyramid cleared</numerusform>
            <numerusform>{score} points, %n pyramids cleared</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{difficulty} deal, %n round(s)</source>
        <translation>
            <numerusform>{difficulty} deal, %n round</numerusform>
            <numerusform>{difficulty} deal, %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n life(s) left.</source>
        <translation>
            <numerusform>You have %n life left.</numerusform>
            <numerusform>You have %n lives left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pyramid(s)</source>
        <translation>
            <numerusform>%n pyramid</numerusform>
            <numerusform>%n pyramids</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 star(s).</source>
        <translation>
            <numerusform>%n of 3 stars.</numerusform>
            <numerusform>%n of 3 stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s).</source>
        <translation>
            <numerusform>It can be done in %n move.</numerusform>
            <numerusform>It can be done in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 star(s) from all your tries.</source>
        <translation>
            <numerusform>%n of 3 stars from all your tries together.</numerusform>
            <numerusform>%n of 3 stars from all your tries together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n king(s)</source>
        <translation>
            <numerusform>%n king</numerusform>
            <numerusform>%n kings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unaided win(s) in a row</source>
        <translation>
            <numerusform>%Ln unaided win</numerusform>
            <numerusform>%Ln unaided wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clean win(s) in a row</source>
        <translation>
            <numerusform>%Ln clean win</numerusform>
            <numerusform>%Ln clean wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New record(s): {records}</source>
        <translation>
            <numerusform>New record: {records}</numerusform>
            <numerusform>New records: {records}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in at most %n move(s)</source>
        <translation>
            <numerusform>Win in at most %n move</numerusform>
            <numerusform>Win in at most %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message numerus="yes">
        <source>To reach the {late} in the stock, you must get past the {cards}. Unless paired, the {cards} end(s) up over the {partners} in the waste.</source>
        <translation>
            <numerusform>To reach the {late} in the stock, you must get past the {cards}. Unless it is paired, it ends up over the {partners} in the waste.</numerusform>
            <numerusform>To reach the {late} in the stock, you must get past the {cards}. Any of them that is not paired ends up over the {partners} in the waste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {held} lie(s) behind the {cards}, which must go first.</source>
        <translation>
            <numerusform>The {held} lies behind the {cards}, which must go first.</numerusform>
            <numerusform>The {held} lie behind the {cards}, which must go first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the waste, the {held} lie(s) under the {cards}, which must go first.</source>
        <translation>
            <numerusform>In the waste, the {held} lies under the {cards}, which must go first.</numerusform>
            <numerusform>In the waste, the {held} lie under the {cards}, which must go first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {cards} lie(s) behind the {by}, so can’t be freed in time.</source>
        <translation>
            <numerusform>The {cards} lies behind the {by}, so can’t be freed in time.</numerusform>
            <numerusform>The {cards} lie behind the {by}, so can’t be freed in time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {cards} can’t help: it must go before the {by} can be freed.</source>
        <translation>
            <numerusform>The {cards} can’t help: it must go before the {by} can be freed.</numerusform>
            <numerusform>The {cards} can’t help: they must go before the {by} can be freed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {cards} can’t help: it gets trapped under {kept}, which must stay in the waste until {runner} can take it.</source>
        <translation>
            <numerusform>The {cards} can’t help: it gets trapped under {kept}, which must stay in the waste until {runner} can take it.</numerusform>
            <numerusform>The {cards} can’t help: they get trapped under {kept}, which must stay in the waste until {runner} can take it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {cards} lie(s) in the waste too, and two cards there can’t be paired.</source>
        <translation>
            <numerusform>The {cards} lies in the waste too, and two cards there can’t be paired.</numerusform>
            <numerusform>The {cards} lie in the waste too, and two cards there can’t be paired.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You turn %n card(s).</source>
        <translation>
            <numerusform>You turn a card.</numerusform>
            <numerusform>You turn %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message numerus="yes">
        <source>The {cards} can’t be paired: the {behind} lie(s) behind it.</source>
        <translation>
            <numerusform>The {cards} can’t be paired: the {behind} lies behind it.</numerusform>
            <numerusform>The {cards} can’t be paired: the {behind} lie behind it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>which lie(s) behind the {covers}</source>
        <translation>
            <numerusform>which lies behind the {covers}</numerusform>
            <numerusform>which lie behind the {covers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>but lie(s) behind the {covers}</source>
        <translation>
            <numerusform>but lies behind the {covers}</numerusform>
            <numerusform>but lie behind the {covers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>but the {held} lie(s) behind the {covers}</source>
        <translation>
            <numerusform>but the {held} lies behind the {covers}</numerusform>
            <numerusform>but the {held} lie behind the {covers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {cards} lie(s) in the way, with no partner left.</source>
        <translation>
            <numerusform>The {cards} lies in the way, with no partner left.</numerusform>
            <numerusform>The {cards} lie in the way, with no partners left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {cards} lie(s) in the way, and need(s) the {partners}, out of reach.</source>
        <translation>
            <numerusform>The {cards} lies in the way, and is never free at the same time as the {partners}, which could take it.</numerusform>
            <numerusform>The {cards} lie in the way. They pair with the {partners}, but you can’t take them all in time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and the {held} lie(s) behind the {covers}</source>
        <translation>
            <numerusform>and the {held} lies behind the {covers}</numerusform>
            <numerusform>and the {held} lie behind the {covers}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>You had not yet seen %n card(s).</source>
        <translation>
            <numerusform>You had not yet seen %n card.</numerusform>
            <numerusform>You had not yet seen %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>%n unseen</source>
        <translation>
            <numerusform>%n unseen</numerusform>
            <numerusform>%n unseen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%Ln game(s) added.</source>
        <translation>
            <numerusform>%Ln game added.</numerusform>
            <numerusform>%Ln games added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already here.</source>
        <translation>
            <numerusform>%Ln game was already here.</numerusform>
            <numerusform>%Ln games were already here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>%Ln game could not be read.</numerusform>
            <numerusform>%Ln games could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) played</source>
        <translation>
            <numerusform>%Ln day played</numerusform>
            <numerusform>%Ln days played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each point looks back over %Ln game(s)</source>
        <translation>
            <numerusform>Each point looks back over %Ln game</numerusform>
            <numerusform>Each point looks back over %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) without help or restart</source>
        <translation>
            <numerusform>%Ln win without help or restart</numerusform>
            <numerusform>%Ln wins without help or restart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln time</numerusform>
            <numerusform>%Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) without help</source>
        <translation>
            <numerusform>%Ln win without help</numerusform>
            <numerusform>%Ln wins without help</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loss(es) in a row</source>
        <translation>
            <numerusform>%Ln loss in a row</numerusform>
            <numerusform>%Ln losses in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more to beat your record</source>
        <translation>
            <numerusform>%Ln more win to beat your record</numerusform>
            <numerusform>%Ln more wins to beat your record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost with %Ln card(s) left</source>
        <translation>
            <numerusform>Lost with %Ln card left</numerusform>
            <numerusform>Lost with %Ln cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is in the data folder, with %Ln game(s).</source>
        <translation>
            <numerusform>It is in the data folder, with %Ln game.</numerusform>
            <numerusform>It is in the data folder, with %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your history lacks %Ln of them.</source>
        <translation>
            <numerusform>Your history lacks %Ln game from it.</numerusform>
            <numerusform>Your history lacks %Ln of them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message numerus="yes">
        <source>The history now has %Ln game(s).</source>
        <translation>
            <numerusform>The history now has %Ln game.</numerusform>
            <numerusform>The history now has %Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins in a row</numerusform>
        </translation>
    </message>
</context>
</TS>
