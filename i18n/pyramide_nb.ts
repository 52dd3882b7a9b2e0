<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Pyramide</source>
        <translation>Om Pyramide</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versjon {version}</translation>
    </message>
    <message>
        <source>Pyramid solitaire: make 13 and clear the pyramid.</source>
        <translation>Pyramidekabal: finn par som blir 13, og rydd pyramiden.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Fri programvare under MIT-lisensen.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Lukk</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Bygget med</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lisens</translation>
    </message>
    <message>
        <source>The art, the sounds and the translation were made by an AI model.</source>
        <translation>Tegningene, lydene og oversettelsen er laget med kunstig intelligens.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} {rank}</translation>
    </message>
    <message>
        <source>turn the stock</source>
        <translation>snu et kort</translation>
    </message>
    <message>
        <source>start the next round</source>
        <translation>start neste runde</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} av {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kort</numerusform>
            <numerusform>%n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>Covered by {cards}</source>
        <translation>Dekket av {cards}</translation>
    </message>
    <message>
        <source>No more rounds</source>
        <translation>Ingen flere runder</translation>
    </message>
    <message>
        <source>No more cards</source>
        <translation>Ingen flere kort</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>ess</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>knekt</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>konge</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>kløver</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ruter</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>hjerter</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>spar</translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Something went wrong in Pyramide.</source>
        <translation>Noe gikk galt i Pyramide.</translation>
    </message>
    <message>
        <source>Your moves and results are saved as you play. The details are in:
{path}</source>
        <translation>Trekkene og resultatene dine lagres underveis. Detaljene står i:
{path}</translation>
    </message>
    <message>
        <source>&amp;Copy the details</source>
        <translation>&amp;Kopier detaljene</translation>
    </message>
    <message>
        <source>Pyramide is already running, but does not answer.</source>
        <translation>Pyramide kjører allerede, men svarer ikke.</translation>
    </message>
    <message>
        <source>Close it, and try again.</source>
        <translation>Avslutt programmet, og prøv igjen.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Copy the result</source>
        <translation>&amp;Kopier resultatet</translation>
    </message>
    <message>
        <source>Everyone gets the same cards, and they can be won. Try as often as you like: your own game waits, and your winning streak is safe.</source>
        <translation>Alle får de samme kortene, og kabalen kan gå opp. Prøv så ofte du vil: Spillet ditt venter, og seiersrekken er trygg.</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Fortsett</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spill</translation>
    </message>
    <message>
        <source>A new deal comes tomorrow.</source>
        <translation>I morgen kommer en ny kabal.</translation>
    </message>
    <message>
        <source>Your record is {days}.</source>
        <translation>Rekorden din er {days}.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Utfordringer</translation>
    </message>
    <message>
        <source>&amp;Daily deal</source>
        <translation>&amp;Dagens kabal</translation>
    </message>
    <message>
        <source>The &amp;journey</source>
        <translation>&amp;Reisen</translation>
    </message>
    <message>
        <source>Your medals</source>
        <translation>Medaljene dine</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ingen ennå</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>I dag</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Forrige måned</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Neste måned</translation>
    </message>
    <message>
        <source>Today’s deal is waiting</source>
        <translation>Dagens kabal venter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln dag på rad</numerusform>
            <numerusform>%Ln dager på rad</numerusform>
        </translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Vunnet samme dag</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>Vunnet i ettertid</translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 star(s)</source>
        <translation>
            <numerusform>%n av 3 stjerner</numerusform>
            <numerusform>%n av 3 stjerner</numerusform>
        </translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Ikke vunnet ennå</translation>
    </message>
    <message>
        <source>Yet to come</source>
        <translation>Kommer senere</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronse</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Sølv</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gull</translation>
    </message>
    <message>
        <source>The gold is yours!</source>
        <translation>Gullet er ditt!</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) in {month}</source>
        <translation>
            <numerusform>%n stjerne i {month}</numerusform>
            <numerusform>%n stjerner i {month}</numerusform>
        </translation>
    </message>
    <message>
        <source>A month gives bronze for {BRONZE} stars, silver for {SILVER} and gold for {GOLD}.</source>
        <translation>En måned gir bronse for {BRONZE} stjerner, sølv for {SILVER} og gull for {GOLD}.</translation>
    </message>
    <message>
        <source>The result is copied. Paste it into a message to a friend.</source>
        <translation>Resultatet er kopiert. Lim det inn i en melding til en venn.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>med hjelp</translation>
    </message>
    <message>
        <source>Pyramide, the daily deal of {date}</source>
        <translation>Pyramide, dagens kabal {date}</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>&amp;Spill på nytt</translation>
    </message>
    <message>
        <source>Not won today</source>
        <translation>Ikke vunnet i dag</translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 star(s) today</source>
        <translation>
            <numerusform>%n av 3 stjerner i dag</numerusform>
            <numerusform>%n av 3 stjerner i dag</numerusform>
        </translation>
    </message>
    <message>
        <source>The medal for {month} is yours.</source>
        <translation>Medaljen for {month} er din.</translation>
    </message>
    <message>
        <source>An earlier day earns stars, but no flame.</source>
        <translation>Tidligere dager gir stjerner, men ingen flamme.</translation>
    </message>
    <message>
        <source>Choose a day to see the feat behind its symbol. A flame is a win on the day.</source>
        <translation>Velg en dag for å se hvilken bragd symbolet står for. Flamme betyr vunnet samme dag.</translation>
    </message>
    <message numerus="yes">
        <source>%n more for {medal}.</source>
        <translation>
            <numerusform>Du mangler %n til {medal}.</numerusform>
            <numerusform>Du mangler %n til {medal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The day is over, so this new try won’t extend your days in a row.</source>
        <translation>Dagen er omme, så det nye forsøket teller ikke med i dager på rad.</translation>
    </message>
    <message numerus="yes">
        <source>Within %n move(s) of the shortest win</source>
        <translation>
            <numerusform>Bruk høyst %n trekk mer enn korteste løsning</numerusform>
            <numerusform>Bruk høyst %n trekk mer enn korteste løsning</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {points} card points and {moves} moves.</source>
        <translation>Best så langt: {points} kortpoeng og {moves} trekk.</translation>
    </message>
    <message>
        <source>Win today’s deal to earn its flame.</source>
        <translation>Vinn dagens kabal, så får du en flamme.</translation>
    </message>
</context>
<context>
    <name>Dealing</name>
    <message>
        <source>A number always gives the same cards.
Deal &amp;number:</source>
        <translation>Samme nummer gir alltid de samme kortene.
Kabal&amp;nummer:</translation>
    </message>
    <message>
        <source>Choose a deal</source>
        <translation>Velg kabal</translation>
    </message>
    <message>
        <source>Type a whole number from 1 to {last}.</source>
        <translation>Skriv et helt tall fra 1 til {last}.</translation>
    </message>
    <message>
        <source>The stock is listed &amp;bottom first</source>
        <translation>Trekkbunken står med &amp;nederste kort først</translation>
    </message>
    <message>
        <source>The 52 &amp;cards:</source>
        <translation>De 52 &amp;kortene:</translation>
    </message>
    <message>
        <source>Deal {number}, as an ordinary game under your own rules</source>
        <translation>Kabal nr. {number}, som et vanlig spill med dine regler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) played</source>
        <translation>
            <numerusform>%Ln trekk er gjort</numerusform>
            <numerusform>%Ln trekk er gjort</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves played</source>
        <translation>Ingen trekk er gjort</translation>
    </message>
    <message>
        <source>No deal yet</source>
        <translation>Ingen kabal ennå</translation>
    </message>
    <message>
        <source>The stock, from its top</source>
        <translation>Trekkbunken, ovenfra</translation>
    </message>
    <message>
        <source>Row {row}: {cards}.</source>
        <translation>Rad {row}: {cards}.</translation>
    </message>
    <message>
        <source>The stock, from its top: {cards}.</source>
        <translation>Trekkbunken, ovenfra: {cards}.</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>Legg &amp;ut</translation>
    </message>
    <message>
        <source>Type a deal</source>
        <translation>Skriv inn en kabal</translation>
    </message>
    <message>
        <source>Lines that were passed over</source>
        <translation>Linjer som ble hoppet over</translation>
    </message>
    <message>
        <source>Write the pyramid row by row from the peak, and then the stock from its top. Cards can be written as Qh, queen of hearts or just Q. The game counts as practice.</source>
        <translation>Skriv pyramiden rad for rad fra toppen, og så trekkbunken ovenfra. Et kort kan skrives som Dh, Qh, hjerter dame eller bare D. Dette blir et øvingsspill.</translation>
    </message>
    <message>
        <source>How it is read:</source>
        <translation>Slik blir det tolket:</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>It is not plain text. Save the deal as a .txt file.</source>
        <translation>Dette er ikke ren tekst. Lagre kabalen som en .txt-fil.</translation>
    </message>
    <message>
        <source>Line {line}: the order of the cards is unclear. Give each row of the pyramid a line of its own, and then the stock’s 24 cards after “Stock:”.</source>
        <translation>Linje {line}: Rekkefølgen på kortene er uklar. Skriv hver rad i pyramiden på sin egen linje, og så de 24 kortene i trekkbunken etter «Trekkbunke:».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” can’t be used. Give each setting once: stock (open or closed), rounds (1, 2, 3 or unlimited), overlap (yes or no), goal (pyramid or all) and order (top first or bottom first).</source>
        <translation>Linje {line}: «{text}» kan ikke brukes. Oppgi hver innstilling én gang: trekkbunke (åpen eller lukket), runder (1, 2, 3 eller ubegrenset), overlapp (ja eller nei), mål (pyramide eller alle) og rekkefølge (øverste først eller nederste først).</translation>
    </message>
    <message>
        <source>{cards} is there twice (line {line}).</source>
        <translation>{cards} står to ganger (linje {line}).</translation>
    </message>
    <message>
        <source>{cards} is missing.</source>
        <translation>{cards} mangler.</translation>
    </message>
    <message>
        <source>{count} cards are missing: {cards}.</source>
        <translation>{count} kort mangler: {cards}.</translation>
    </message>
    <message>
        <source>A deal is 52 cards, four of each rank. Found: {count}.</source>
        <translation>En kabal har 52 kort, fire av hver verdi. Antall her: {count}.</translation>
    </message>
    <message>
        <source>A deal has four of each rank, but this has {counts}.</source>
        <translation>En kabal har fire kort av hver verdi, men denne har {counts}.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>Spillet er allerede vunnet.</translation>
    </message>
    <message>
        <source>It does not make 13.</source>
        <translation>Det blir ikke 13.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <translation>{card} er dekket.</translation>
    </message>
    <message>
        <source>{card} has already been removed.</source>
        <translation>{card} er allerede fjernet.</translation>
    </message>
    <message>
        <source>{card} does not lie face up on top of a pile.</source>
        <translation>{card} ligger ikke åpent øverst i en bunke.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>Trekkbunken er tom.</translation>
    </message>
    <message>
        <source>The stock still has cards.</source>
        <translation>Det er kort igjen i trekkbunken.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>Kastebunken er tom.</translation>
    </message>
    <message>
        <source>No round is left.</source>
        <translation>Det er ingen runder igjen.</translation>
    </message>
    <message>
        <source>A game is never larger than {number} KiB.</source>
        <translation>Et spill er aldri større enn {number} KiB.</translation>
    </message>
    <message>
        <source>It holds {number} deals. Give one at a time.</source>
        <translation>Teksten inneholder {number} kabaler. Ta én om gangen.</translation>
    </message>
    <message>
        <source>Line {line}: the stock must have 24 cards, not {number}.</source>
        <translation>Linje {line}: Trekkbunken må ha 24 kort, ikke {number}.</translation>
    </message>
    <message>
        <source>Line {line}: the cards stand in columns or uneven lines, so their order is unclear. Give each row of the pyramid a line of its own, with the stock below them.</source>
        <translation>Linje {line}: Kortene står i kolonner eller på ujevne linjer, så rekkefølgen er uklar. Skriv hver rad i pyramiden på sin egen linje, med trekkbunken under.</translation>
    </message>
    <message>
        <source>Line {line}: the label “{text}” was not understood, and may change the cards’ order. Write “Pyramid:”, “Stock:” or “Stock (bottom first):”, or remove it.</source>
        <translation>Linje {line}: Teksten «{text}» ble ikke forstått, og kan gjelde rekkefølgen på kortene. Skriv «Pyramide:», «Trekkbunke:» eller «Trekkbunke (nederste først):», eller fjern den.</translation>
    </message>
    <message>
        <source>Passed over in line {line}: “{text}”</source>
        <translation>Hoppet over i linje {line}: «{text}»</translation>
    </message>
    <message>
        <source>These are there twice (up to line {line}): {cards}.</source>
        <translation>Disse står to ganger (til og med linje {line}): {cards}.</translation>
    </message>
    <message>
        <source>No cards were found. A deal is 52 cards, like 6c Td Qh As.</source>
        <translation>Fant ingen kort. En kabal har 52 kort, som kan skrives slik: 6k 10r Dh Es.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card. A card is a rank (A, 2–10, J, Q or K) and a suit (c for clubs, d for diamonds, h for hearts or s for spades).</source>
        <translation>Linje {line}: «{text}» er ikke et kort. Skriv en verdi (A, 2–10, J, Q eller K) og en farge: k for kløver, r for ruter, h for hjerter og s for spar, eller c, d, h og s som på engelsk.</translation>
    </message>
    <message>
        <source>Line {line}: move {number}, “{text}”, is not a move. Write a pair as 4c+9c, a king as Kh, or else turn or recycle.</source>
        <translation>Linje {line}: Trekk {number}, «{text}», ble ikke forstått. Skriv et par som 4h+9s, en konge som Kh, og ellers «snu» eller «ny runde».</translation>
    </message>
    <message>
        <source>Line {line}: move {number}, “{text}”, can’t be played.</source>
        <translation>Linje {line}: Trekk {number}, «{text}», er ikke lovlig.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” names cards outside the deal. Write moves like “moves: 4c+9c Kh turn”, or start the line with # if it is only a remark.</source>
        <translation>Linje {line}: «{text}» nevner kort utenfor kabalen. Skriv trekk slik: «Trekk: 4h+9s Kh snu». Er det bare en merknad, begynner du linjen med #.</translation>
    </message>
</context>
<context>
    <name>Feat</name>
    <message>
        <source>The day’s feat</source>
        <translation>Dagens bragd</translation>
    </message>
    <message>
        <source>That keeps the feat within reach.</source>
        <translation>Da kan du fortsatt klare bragden.</translation>
    </message>
    <message>
        <source>The feat is out of reach, so this aims at a plain win.</source>
        <translation>Bragden er utenfor rekkevidde, så hintet sikter mot en vanlig seier.</translation>
    </message>
    <message>
        <source>The feat: {feat}.</source>
        <translation>Bragd: {feat}.</translation>
    </message>
    <message>
        <source>The feat is missed, but a win still counts.</source>
        <translation>Bragden glapp, men en seier teller likevel.</translation>
    </message>
    <message>
        <source>Win without undoing a move</source>
        <translation>Vinn uten å angre</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>Vinn på én runde</numerusform>
            <numerusform>Vinn på høyst %n runder</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with the most card points</source>
        <translation>Vinn med flest mulig kortpoeng</translation>
    </message>
    <message>
        <source>Feat missed</source>
        <translation>Bragden glapp</translation>
    </message>
    <message>
        <source>Win in this round</source>
        <translation>Vinn i denne runden</translation>
    </message>
    <message>
        <source>{taken} of {cards} gone</source>
        <translation>{taken} av {cards} fjernet</translation>
    </message>
    <message>
        <source>All gone. Now win!</source>
        <translation>Alle er fjernet. Nå må du vinne!</translation>
    </message>
    <message>
        <source>On track</source>
        <translation>Du er i rute</translation>
    </message>
    <message>
        <source>Clear the pyramid’s {cards} in the first round, then win</source>
        <translation>Fjern {cards} fra pyramiden i første runde, og vinn</translation>
    </message>
    <message numerus="yes">
        <source>Clear the bottom %n row(s) in the first round, then win</source>
        <translation>
            <numerusform>Rydd den nederste raden i første runde, og vinn</numerusform>
            <numerusform>Rydd de %n nederste radene i første runde, og vinn</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove all 52 cards, and save the peak for last: it ends the game</source>
        <translation>Fjern alle 52 kortene, og spar toppen til sist: Den avslutter spillet</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) after this one</source>
        <translation>
            <numerusform>Én runde igjen etter denne</numerusform>
            <numerusform>%n runder igjen etter denne</numerusform>
        </translation>
    </message>
    <message>
        <source>Win without pairing from the waste</source>
        <translation>Vinn uten å bruke kastebunken</translation>
    </message>
    <message>
        <source>The feat earns a star, but a win counts without it too.</source>
        <translation>Bragden gir en stjerne, men seieren teller uansett.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{name}” could not be opened.</source>
        <translation>Kunne ikke åpne «{name}».</translation>
    </message>
    <message>
        <source>“{name}” has been saved.</source>
        <translation>«{name}» er lagret.</translation>
    </message>
    <message>
        <source>The game has been copied as text.</source>
        <translation>Spillet er kopiert som tekst.</translation>
    </message>
    <message>
        <source>The text could not be read as a deal.</source>
        <translation>Teksten kunne ikke leses som en kabal.</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Åpne et spill</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Lagre spillet</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Spillfiler (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle filer (*)</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Kunne ikke lagre «{name}».</translation>
    </message>
    <message>
        <source>Replace “{name}”?</source>
        <translation>Vil du erstatte «{name}»?</translation>
    </message>
    <message>
        <source>There is already a file of that name in {folder}</source>
        <translation>Det finnes allerede en fil med det navnet i {folder}</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Erstatt</translation>
    </message>
    <message>
        <source>It is in {folder}</source>
        <translation>Filen ligger i {folder}</translation>
    </message>
    <message>
        <source>Another program has the file open. Close it, and try again.</source>
        <translation>Filen er åpen i et annet program. Lukk den, og prøv igjen.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Filen eller mappen finnes ikke.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Du har ikke tilgang.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Dette er en mappe, ikke en fil.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken er full.</translation>
    </message>
    <message>
        <source>The system says: {reason}</source>
        <translation>Systemet melder: {reason}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>The deal has been copied, without your moves.</source>
        <translation>Kabalen er kopiert, uten trekkene dine.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Advice</source>
        <translation>Gode råd</translation>
    </message>
    <message>
        <source>Choose between partners</source>
        <translation>Velg riktig partner</translation>
    </message>
    <message>
        <source>Save one for the peak</source>
        <translation>Spar en partner til toppen</translation>
    </message>
    <message>
        <source>If the peak is a 5, make sure that an 8 is left for it.</source>
        <translation>Ligger det en femmer på toppen, må du spare en åtter til den.</translation>
    </message>
    <message>
        <source>A pair from the two piles frees nothing, and often loses a game.</source>
        <translation>Et par fra de to bunkene frigjør ingenting i pyramiden, og koster deg ofte seieren.</translation>
    </message>
    <message>
        <source>Plan with the stock</source>
        <translation>Planlegg med trekkbunken</translation>
    </message>
    <message>
        <source>Remember what lies in the waste: you may yet dig it out.</source>
        <translation>Husk hva som ligger i kastebunken. Kanskje kan du grave det fram.</translation>
    </message>
    <message>
        <source>You may pass a pair by, and keep its cards for a better use.</source>
        <translation>Du kan la et par ligge og spare kortene til noe bedre.</translation>
    </message>
    <message>
        <source>Prefer a partner in the pyramid, and the one that frees the most.</source>
        <translation>Ta helst en partner i pyramiden, og den som frigjør flest kort.</translation>
    </message>
    <message>
        <source>Everyone gets the same cards, and they can be won. Earlier days can be played too, but only a try that begins on the day itself adds to your days in a row.</source>
        <translation>Alle får de samme kortene, og kabalen kan gå opp. Du kan spille tidligere dager også, men bare et forsøk du begynner på selve dagen, gir flere dager på rad.</translation>
    </message>
    <message>
        <source>Not every pair is worth taking</source>
        <translation>Ikke alle par lønner seg</translation>
    </message>
    <message>
        <source>Take kings at once</source>
        <translation>Ta kongene med en gang</translation>
    </message>
    <message>
        <source>A king is nobody’s partner. He is only ever in the way.</source>
        <translation>Kongen er ingens partner. Han ligger bare i veien.</translation>
    </message>
    <message>
        <source>Notice what goes by, and have its partner free in the next round.</source>
        <translation>Merk deg hva som går forbi, og ha partneren fri til neste runde.</translation>
    </message>
    <message>
        <source>A turn costs no points, but it buries the top card of the waste.</source>
        <translation>Det koster ingen poeng å snu, men det øverste kortet i kastebunken blir dekket.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Når du står fast</translation>
    </message>
    <message>
        <source>The other 24 cards. The top one is ready to use.</source>
        <translation>De andre 24 kortene. Det øverste er klart til bruk.</translation>
    </message>
    <message>
        <source>The other 24 cards. You turn them one at a time.</source>
        <translation>De andre 24 kortene. Du snur ett om gangen.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Bordet</translation>
    </message>
    <message>
        <source>The pyramid</source>
        <translation>Pyramiden</translation>
    </message>
    <message>
        <source>28 cards in seven rows. You work from the bottom up.</source>
        <translation>28 kort i sju rader. Du jobber deg opp fra bunnen.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Trekkbunken</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>Kastebunken</translation>
    </message>
    <message>
        <source>The cards that you turn from the stock land here.</source>
        <translation>Her havner kortene du snur fra trekkbunken.</translation>
    </message>
    <message>
        <source>Removed cards</source>
        <translation>Fjernede kort</translation>
    </message>
    <message>
        <source>Your pairs end up here, and are out of the game.</source>
        <translation>Her samles parene dine. De er ute av spillet.</translation>
    </message>
    <message>
        <source>Free and covered</source>
        <translation>Frie og dekkede kort</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frie</translation>
    </message>
    <message>
        <source>Nothing lies on these three cards, so you can use them.</source>
        <translation>Ingenting ligger oppå disse tre, så dem kan du bruke.</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Dekket</translation>
    </message>
    <message>
        <source>Still covered</source>
        <translation>Fortsatt dekket</translation>
    </message>
    <message>
        <source>The 5 lies on the 8, so these two can’t be paired.</source>
        <translation>Femmeren ligger oppå åtteren, så de to kan ikke bli et par.</translation>
    </message>
    <message>
        <source>Click the 6 and then the 7, to free the 3.</source>
        <translation>Klikk på sekseren og så på sjueren, så blir treeren fri.</translation>
    </message>
    <message>
        <source>Well done! Now the 3 is free.</source>
        <translation>Flott! Nå er treeren fri.</translation>
    </message>
    <message>
        <source>Pairs make 13</source>
        <translation>Par som blir 13</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>Et par</translation>
    </message>
    <message>
        <source>4 + 9 = 13, so these two can be removed.</source>
        <translation>4 + 9 = 13, så disse to kan du fjerne.</translation>
    </message>
    <message>
        <source>Not a pair</source>
        <translation>Ikke et par</translation>
    </message>
    <message>
        <source>The 7 and the ace make only 8, so they stay.</source>
        <translation>Sjueren og esset blir bare 8, så de blir liggende.</translation>
    </message>
    <message>
        <source>An ace (A) counts 1, a jack (J) 11 and a queen (Q) 12.</source>
        <translation>Ess (A) teller 1, knekt (J) 11 og dame (Q) 12.</translation>
    </message>
    <message>
        <source>Remove the 4 and the 9. Then find the queen’s partner.</source>
        <translation>Fjern fireren og nieren. Finn så en partner til damen.</translation>
    </message>
    <message>
        <source>Well done! The queen and the ace make 12 + 1 = 13.</source>
        <translation>Flott! Dame og ess blir 12 + 1 = 13.</translation>
    </message>
    <message>
        <source>A king on top of the waste or the stock goes the same way.</source>
        <translation>Det samme gjelder øverst i kastebunken og trekkbunken.</translation>
    </message>
    <message>
        <source>A king on top of the waste goes the same way.</source>
        <translation>Øverst i kastebunken fjerner du ham på samme måte.</translation>
    </message>
    <message>
        <source>The king goes alone</source>
        <translation>Kongen går alene</translation>
    </message>
    <message>
        <source>A king (K) counts 13 all by himself, so he needs no partner.</source>
        <translation>Kongen (K) teller 13 helt alene, så han trenger ingen partner.</translation>
    </message>
    <message>
        <source>A free king</source>
        <translation>En fri konge</translation>
    </message>
    <message>
        <source>One click is all it takes to remove him.</source>
        <translation>Ett klikk, så er han borte.</translation>
    </message>
    <message>
        <source>A covered king</source>
        <translation>En dekket konge</translation>
    </message>
    <message>
        <source>Even a king must wait until he is free.</source>
        <translation>Selv en konge må vente til han er fri.</translation>
    </message>
    <message>
        <source>A king on a pile</source>
        <translation>En konge i bunken</translation>
    </message>
    <message>
        <source>Remove all three kings.</source>
        <translation>Fjern alle de tre kongene.</translation>
    </message>
    <message>
        <source>Well done! All three kings are gone.</source>
        <translation>Flott! Alle de tre kongene er borte.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Innhold</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Slik spiller du</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Steg for steg</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Greit å vite</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Forrige</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Neste</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Lukk</translation>
    </message>
    <message>
        <source>Your rules: {rules}</source>
        <translation>Dine regler: {rules}</translation>
    </message>
    <message>
        <source>The six pairs</source>
        <translation>De seks parene</translation>
    </message>
    <message>
        <source>You will soon know them by heart. Only the king goes alone.</source>
        <translation>Snart kan du dem utenat. Bare kongen går alene.</translation>
    </message>
    <message>
        <source>Try it: {task}</source>
        <translation>Prøv selv: {task}</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Prøv igjen</translation>
    </message>
    <message>
        <source>That way leads nowhere. Choose Try again.</source>
        <translation>Den veien fører ikke fram. Velg «Prøv igjen».</translation>
    </message>
    <message>
        <source>Click, drag, or use the arrow keys, Enter and Space.</source>
        <translation>Klikk, dra eller bruk piltastene, Enter og mellomrom.</translation>
    </message>
    <message>
        <source>You have chosen the {card}. Now choose its partner.</source>
        <translation>Du har valgt {card}. Nå velger du partneren.</translation>
    </message>
    <message>
        <source>You turned the {card} onto the waste.</source>
        <translation>Du snudde {card} over i kastebunken.</translation>
    </message>
    <message>
        <source>A new round has begun.</source>
        <translation>En ny runde er i gang.</translation>
    </message>
    <message>
        <source>That makes 13. Keep going!</source>
        <translation>Det ble 13. Bare fortsett!</translation>
    </message>
    <message>
        <source>{sum}, and a pair must make 13.</source>
        <translation>{sum}, men et par må bli 13.</translation>
    </message>
    <message>
        <source>{covered}. Choose a free card.</source>
        <translation>{covered}. Velg et fritt kort.</translation>
    </message>
    <message>
        <source>The stock is used up.</source>
        <translation>Trekkbunken er brukt opp.</translation>
    </message>
    <message>
        <source>Pair with the stock</source>
        <translation>Lag et par</translation>
    </message>
    <message>
        <source>Click your own card first, and then its partner on the stock.</source>
        <translation>Klikk først på kortet du vil fjerne, så på partneren i trekkbunken.</translation>
    </message>
    <message>
        <source>Turn the stock, and find partners for the 5 and the 10.</source>
        <translation>Snu kort fra trekkbunken, og finn partnere til femmeren og tieren.</translation>
    </message>
    <message>
        <source>No partner here</source>
        <translation>Ingen partner her</translation>
    </message>
    <message>
        <source>Your aim is to clear the pyramid, in pairs that make 13.</source>
        <translation>Målet er å rydde pyramiden ved å fjerne to og to kort som til sammen blir 13.</translation>
    </message>
    <message>
        <source>Your aim is to remove all 52 cards, in pairs that make 13.</source>
        <translation>Målet er å bli kvitt alle de 52 kortene ved å fjerne par som til sammen blir 13.</translation>
    </message>
    <message>
        <source>A card is free when none lies on it. Every pair needs a free card.</source>
        <translation>Et kort er fritt når ingen andre ligger oppå det. I hvert par må minst ett være fritt.</translation>
    </message>
    <message>
        <source>You can only use free cards. A card is free when none lies on it.</source>
        <translation>Du kan bare bruke frie kort. Et kort er fritt når ingen andre ligger oppå det.</translation>
    </message>
    <message>
        <source>The 3 is not free until both the 6 and the 7 are gone.</source>
        <translation>Treeren er ikke fri før både sekseren og sjueren er borte.</translation>
    </message>
    <message>
        <source>The 8 can pair only with the 5 on it, as an overlap pair.</source>
        <translation>Åtteren kan bare tas med femmeren oppå, som et overlappende par.</translation>
    </message>
    <message>
        <source>Click two free cards, or drag one onto the other. Suits don’t matter.</source>
        <translation>Klikk på to frie kort, eller dra det ene bort på det andre. Fargen spiller ingen rolle.</translation>
    </message>
    <message>
        <source>Overlap pairs</source>
        <translation>Overlappende par</translation>
    </message>
    <message>
        <source>With your rules, a free card also pairs with one that it alone covers.</source>
        <translation>Med dine regler kan et fritt kort også danne par med et kort som det er alene om å dekke.</translation>
    </message>
    <message>
        <source>One card on it</source>
        <translation>Ett kort oppå</translation>
    </message>
    <message>
        <source>Only the 3 lies on the 10, so these two can be removed.</source>
        <translation>Bare treeren ligger oppå tieren, så disse to kan du fjerne.</translation>
    </message>
    <message>
        <source>Two cards on it</source>
        <translation>To kort oppå</translation>
    </message>
    <message>
        <source>The 4 can’t pair with the 9 until the 5 is gone.</source>
        <translation>Fireren kan ikke tas med nieren før femmeren er borte.</translation>
    </message>
    <message>
        <source>No other partner</source>
        <translation>Ingen annen partner</translation>
    </message>
    <message>
        <source>This 3 can’t take the 10, which is still covered.</source>
        <translation>Denne treeren kan ikke ta tieren, som fortsatt er dekket.</translation>
    </message>
    <message>
        <source>Remove the 10, the 8 and the 4, each with the card on it.</source>
        <translation>Fjern tieren, åtteren og fireren, hver med kortet som ligger oppå.</translation>
    </message>
    <message>
        <source>Well done! Each pair made way for the next.</source>
        <translation>Flott! Hvert par åpnet for det neste.</translation>
    </message>
    <message>
        <source>Pair the 5 with the stock’s 8. Then find a 3 for the 10.</source>
        <translation>Fjern femmeren og åtteren. Snu så kort til tieren får en partner.</translation>
    </message>
    <message>
        <source>The 5 needs an 8, and there may be one in the stock.</source>
        <translation>Femmeren trenger en åtter. Kanskje ligger det en i trekkbunken?</translation>
    </message>
    <message>
        <source>Click the stock to turn its top card onto the waste.</source>
        <translation>Klikk på trekkbunken for å snu det øverste kortet over i kastebunken.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>De to bunkene</translation>
    </message>
    <message>
        <source>When a card has no partner in the pyramid, look for one in the stock.</source>
        <translation>Når et kort ikke har noen partner i pyramiden, leter du i trekkbunken.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Snu et kort</translation>
    </message>
    <message>
        <source>Use the waste</source>
        <translation>Bruk kastebunken</translation>
    </message>
    <message>
        <source>Its top card is free, and pairs like any other.</source>
        <translation>Det øverste kortet er fritt og kan brukes som alle andre.</translation>
    </message>
    <message>
        <source>Well done! Both found their partners.</source>
        <translation>Flott! Begge fant en partner.</translation>
    </message>
    <message>
        <source>One pass through the stock is a round, and you have {rounds} rounds.</source>
        <translation>Én gang gjennom trekkbunken er en runde, og du har {rounds} runder på deg.</translation>
    </message>
    <message>
        <source>One pass through the stock is a round. Take as many as you like.</source>
        <translation>Én gang gjennom trekkbunken er en runde. Du kan ta så mange du vil.</translation>
    </message>
    <message>
        <source>The rounds</source>
        <translation>Rundene</translation>
    </message>
    <message>
        <source>A new round</source>
        <translation>En ny runde</translation>
    </message>
    <message>
        <source>The same order</source>
        <translation>Samme rekkefølge</translation>
    </message>
    <message>
        <source>Start the next round, and find a partner for the 7.</source>
        <translation>Ta en ny runde, og finn en partner til sjueren.</translation>
    </message>
    <message>
        <source>Well done! The 6 came round again.</source>
        <translation>Flott! Der kom sekseren igjen.</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Én runde</translation>
    </message>
    <message>
        <source>You go through the stock only once. You can allow more in Options.</source>
        <translation>Du går gjennom trekkbunken bare én gang. I Valg kan du gi deg selv flere runder.</translation>
    </message>
    <message>
        <source>No new round</source>
        <translation>Ingen ny runde</translation>
    </message>
    <message>
        <source>Once the stock is empty, it stays empty.</source>
        <translation>Når trekkbunken er tom, er den tom for godt.</translation>
    </message>
    <message>
        <source>The waste still counts</source>
        <translation>Kastebunken er fortsatt med</translation>
    </message>
    <message>
        <source>Use its top card, and the one under it comes free.</source>
        <translation>Bruker du det øverste kortet, blir det neste fritt.</translation>
    </message>
    <message>
        <source>Use the 4 on the waste, and then find a partner for the 7.</source>
        <translation>Bruk fireren i kastebunken, og finn så en partner til sjueren.</translation>
    </message>
    <message>
        <source>Well done! The 6 lay just under it.</source>
        <translation>Flott! Sekseren lå rett under.</translation>
    </message>
    <message>
        <source>You win when the pyramid is gone.</source>
        <translation>Kabalen går opp når pyramiden er borte.</translation>
    </message>
    <message>
        <source>You win when the pyramid, the stock and the waste are empty.</source>
        <translation>Kabalen går opp når pyramiden er borte og begge bunkene er tomme.</translation>
    </message>
    <message>
        <source>Play goes on after this card, if the piles hold any more.</source>
        <translation>Spillet fortsetter etter dette kortet hvis det ligger flere i bunkene.</translation>
    </message>
    <message>
        <source>The top cards of the two piles can pair with each other.</source>
        <translation>De øverste kortene i de to bunkene kan danne par.</translation>
    </message>
    <message>
        <source>With a closed stock, they must pair with the pyramid.</source>
        <translation>Med lukket trekkbunke må de finne en partner i pyramiden.</translation>
    </message>
    <message>
        <source>Remove every card. Think twice about which 5 you use first.</source>
        <translation>Fjern alle kortene. Tenk over hvilken femmer du bruker først.</translation>
    </message>
    <message>
        <source>Won or stuck</source>
        <translation>Vinne eller stå fast</translation>
    </message>
    <message>
        <source>The peak</source>
        <translation>Toppen</translation>
    </message>
    <message>
        <source>Remove this card, and you have won.</source>
        <translation>Får du fjernet dette kortet, har du vunnet.</translation>
    </message>
    <message>
        <source>Cards left over</source>
        <translation>Kort til overs</translation>
    </message>
    <message>
        <source>The stock and the waste don’t have to be empty.</source>
        <translation>Det gjør ikke noe om det ligger kort igjen i bunkene.</translation>
    </message>
    <message>
        <source>The arrow shows that you can start a new round. Click it.</source>
        <translation>Pilen viser at du kan ta en ny runde. Klikk på den for å begynne.</translation>
    </message>
    <message>
        <source>The waste becomes the stock, and its cards come as before.</source>
        <translation>Kastebunken blir ny trekkbunke, og kortene kommer igjen slik som sist.</translation>
    </message>
    <message>
        <source>If you get stuck, all is not lost.</source>
        <translation>Står du fast, er ikke alt tapt.</translation>
    </message>
    <message>
        <source>No more moves?</source>
        <translation>Ingen flere trekk?</translation>
    </message>
    <message>
        <source>Undo and try another way, or restart the deal.</source>
        <translation>Angre og prøv en annen vei, eller velg «Spill på nytt».</translation>
    </message>
    <message>
        <source>Clear the pyramid. Think twice about which 5 you use first.</source>
        <translation>Rydd pyramiden. Tenk over hvilken femmer du bruker først.</translation>
    </message>
    <message>
        <source>You won! Now you are ready for a whole pyramid.</source>
        <translation>Kabalen gikk opp! Nå er du klar for en hel pyramide.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>The whole game can be played without a mouse.</source>
        <translation>Du kan spille hele spillet uten mus.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Every full {seconds} seconds</source>
        <translation>For hvert {seconds}. sekund</translation>
    </message>
    <message>
        <source>Time bonus for a win: each second under {time}</source>
        <translation>Tidsbonus ved seier: hvert sekund under {time}</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Dette gir poeng</translation>
    </message>
    <message>
        <source>A king</source>
        <translation>En konge</translation>
    </message>
    <message>
        <source>Streaks and the clock</source>
        <translation>Seiersrekker og tid</translation>
    </message>
    <message>
        <source>Switch to another window, and the game pauses with its cards face down.</source>
        <translation>Bytter du til et annet vindu, settes spillet på pause, og kortene ligger med baksiden opp.</translation>
    </message>
    <message>
        <source>It runs on while you use other windows. Change that in Options.</source>
        <translation>Den går videre mens du bruker andre vinduer. Det kan du endre i Valg.</translation>
    </message>
    <message>
        <source>What counts as help</source>
        <translation>Dette regnes som hjelp</translation>
    </message>
    <message>
        <source>Undo and restart</source>
        <translation>Angre og spille på nytt</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Klokken</translation>
    </message>
    <message>
        <source>The button has a gold dot for as long as today’s deal is waiting.</source>
        <translation>Knappen har en gyllen prikk så lenge dagens kabal venter.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Tre stjerner</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medaljer</translation>
    </message>
    <message>
        <source>The journey</source>
        <translation>Reisen</translation>
    </message>
    <message>
        <source>Even a deal that can be won is easily lost. These habits help.</source>
        <translation>Selv en kabal som kan gå opp, er lett å tape. Disse vanene hjelper.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Bli bedre</translation>
    </message>
    <message>
        <source>Review shows which move lost the game, and why, so you can go back and try another way. A hint shows a move that keeps it winnable, and says what it is for. Both count as help.</source>
        <translation>«Analyse» viser hvilket trekk som kostet seieren, og hvorfor, så du kan gå tilbake og prøve en annen vei. «Hint» viser et trekk som gjør at kabalen fortsatt kan gå opp, og sier hva det er godt for. Begge regnes som hjelp.</translation>
    </message>
    <message>
        <source>The Card memory button (M) counts the cards that are left (C), and spreads out those that you have seen (S). That is only what you could have remembered, so it is not help.</source>
        <translation>Knappen «Kortminne» (M) teller kortene som er igjen (C), og brer ut dem du har sett (S). Du ser bare det du kunne ha husket selv, så det teller ikke som hjelp.</translation>
    </message>
    <message>
        <source>Keep track of the cards</source>
        <translation>Hold styr på kortene</translation>
    </message>
    <message>
        <source>The best possible</source>
        <translation>Beste mulige</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>Lær av feilene dine</translation>
    </message>
    <message>
        <source>Statistics shows how you lose, and the habit that cures it. The positions where you went wrong come back among the puzzles.</source>
        <translation>Statistikk viser hvordan du taper, og hvilken vane som hjelper. Stillingene der du gjorde feil, kommer igjen blant oppgavene.</translation>
    </message>
    <message>
        <source>Before you remove a pair, see whether a card higher up will need one of the two. With the usual rules, this habit more than doubled the computer’s wins.</source>
        <translation>Før du fjerner et par, bør du se etter om et kort lenger oppe trenger ett av de to. Med vanlige regler vant datamaskinen over dobbelt så ofte da den fulgte dette rådet.</translation>
    </message>
    <message>
        <source>Above all: never take a card’s last partner</source>
        <translation>Viktigst av alt: Ta aldri den siste partneren til et kort</translation>
    </message>
    <message>
        <source>A hint, a review, a solution, or being told if you can win, before the game ends.</source>
        <translation>Å bruke hint, analyse eller løsning før spillet er slutt, eller å få vite om kabalen kan gå opp.</translation>
    </message>
    <message>
        <source>Neither is help, but a restarted game sets no record of time or timed score. Undo straight after a restart takes it back.</source>
        <translation>Ingen av delene er hjelp, men spiller du på nytt, kan du ikke sette rekord i tid eller tidsstyrte poeng. Angrer du rett etter «Spill på nytt», er du tilbake der du var.</translation>
    </message>
    <message>
        <source>A new deal counts toward your streaks and records, once. Everything else is played beside it, and can be tried as often as you like.</source>
        <translation>En ny kabal teller én gang i seiersrekkene og rekordene dine. Utfordringer og øvingsspill holdes utenfor, og dem kan du prøve så ofte du vil.</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Dette teller</translation>
    </message>
    <message>
        <source>A win is compared with the fewest moves and the most card points that the deal allows. You can watch the shortest win, or try for it.</source>
        <translation>Når du vinner, får du vite hvor få trekk og hvor mange kortpoeng som var mulig. Du kan se den korteste løsningen eller prøve å finne den selv.</translation>
    </message>
    <message>
        <source>Cards with letters</source>
        <translation>Kort med bokstaver</translation>
    </message>
    <message>
        <source>The game can tell you what went wrong, and how well it went.</source>
        <translation>Spillet kan vise deg hva som gikk galt, og hva som gikk bra.</translation>
    </message>
    <message>
        <source>Each daily deal has a feat that its cards allow, from easy on Monday to hard on Sunday. It stands over the table. If you miss it, a win still counts.</source>
        <translation>Hver dag har en bragd som lar seg klare med dagens kort. Den er lettest på mandag og vanskeligst på søndag, og står øverst på bordet. Glipper den, teller seieren likevel.</translation>
    </message>
    <message>
        <source>Any other click on the stock turns it. Options can change that.</source>
        <translation>Klikk på trekkbunken for å snu. I Valg kan du la klikket velge kortet i stedet.</translation>
    </message>
    <message>
        <source>Sixty stops along the Nile, in any order. Each stage teaches an idea and earns a table.</source>
        <translation>Seksti stopp langs Nilen, i den rekkefølgen du vil. Hver etappe lærer deg én ting og gir deg et nytt bord.</translation>
    </message>
    <message>
        <source>Your scoring is {name}. Options only chooses which is shown.</source>
        <translation>Poengsystemet ditt er «{name}». I Valg bestemmer du bare hvilken poengsum som vises.</translation>
    </message>
    <message>
        <source>Look before you turn</source>
        <translation>Se deg for før du snur</translation>
    </message>
    <message>
        <source>Turns and rounds are free, and no score is below 0.</source>
        <translation>Det koster ingenting å snu eller ta en ny runde, og summen går aldri under 0.</translation>
    </message>
    <message>
        <source>Choose in Statistics which streak the table shows.</source>
        <translation>I Statistikk velger du hvilken seiersrekke som vises på bordet.</translation>
    </message>
    <message>
        <source>One for a win without help, one if that win has the feat, and one if it takes few moves. A restart begins a new try.</source>
        <translation>Du får én for å vinne uten hjelp, én til hvis du samtidig klarer bragden, og én til hvis du holder deg innenfor trekkgrensen. «Spill på nytt» gir et nytt forsøk.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Trekk</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Korteste løsning</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stjerner</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Kort igjen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Poengsystem</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Kabal</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hjelp</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Spillmåte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Ubegrenset</translation>
    </message>
    <message>
        <source>Finished at</source>
        <translation>Tidspunkt</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Type seier</translation>
    </message>
    <message>
        <source>Fewest possible moves</source>
        <translation>Færrest mulige trekk</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Vanskelighetsgrad</translation>
    </message>
    <message>
        <source>{number} of 3</source>
        <translation>{number} av 3</translation>
    </message>
    <message>
        <source>in another game</source>
        <translation>i et annet spill</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hint</numerusform>
        </translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>Ikke vunnet</translation>
    </message>
    <message>
        <source>live check</source>
        <translation>løpende sjekk</translation>
    </message>
    <message>
        <source>review</source>
        <translation>analyse</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>løsning</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nei</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Øvingsspill</translation>
    </message>
    <message>
        <source>In the statistics</source>
        <translation>Med i statistikken</translation>
    </message>
    <message>
        <source>Seconds on the clock</source>
        <translation>Sekunder på klokken</translation>
    </message>
    <message>
        <source>Seconds in all</source>
        <translation>Sekunder i alt</translation>
    </message>
    <message>
        <source>Undos</source>
        <translation>Angrede trekk</translation>
    </message>
    <message>
        <source>Score, {scoring}</source>
        <translation>Poeng, {scoring}</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Trekkbunke</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>Overlap pairs</source>
        <translation>Overlappende par</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>Alle 52 kort</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Kabalnummer</translation>
    </message>
    <message>
        <source>Daily deal of</source>
        <translation>Dato for dagens kabal</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historikk</translation>
    </message>
    <message>
        <source>S&amp;ort</source>
        <translation>S&amp;orter</translation>
    </message>
    <message>
        <source>Every game will be kept here</source>
        <translation>Her samles alle spillene dine</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Begynn å spille</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>&amp;Watch the game</source>
        <translation>S&amp;e spillet</translation>
    </message>
    <message>
        <source>Pr&amp;actise this deal</source>
        <translation>Øv på &amp;denne kabalen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln count(s) in Statistics</source>
        <translation>
            <numerusform>%Ln av dem teller i statistikken</numerusform>
            <numerusform>%Ln av dem teller i statistikken</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting the games…</source>
        <translation>Eksporterer spillene&#xa0;…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>This game cannot be opened.</source>
        <translation>Dette spillet kan ikke åpnes.</translation>
    </message>
    <message>
        <source>Its cards or moves are damaged. Its result and your other games are unharmed.</source>
        <translation>Kortene eller trekkene er skadet. Resultatet og de andre spillene dine er i behold.</translation>
    </message>
    <message>
        <source>Export the listed games</source>
        <translation>Eksporter spillene i listen</translation>
    </message>
    <message>
        <source>Spreadsheet files (*.csv)</source>
        <translation>Regnearkfiler (*.csv)</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Ferdige spill</translation>
    </message>
    <message>
        <source>Space sorts by the current column.</source>
        <translation>Mellomromstasten sorterer etter kolonnen du står i.</translation>
    </message>
    <message>
        <source>Click a heading, or press Space, to sort</source>
        <translation>Klikk på en overskrift eller trykk mellomrom for å sortere</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>Ekspor&amp;ter</translation>
    </message>
    <message>
        <source>The list as &amp;CSV…</source>
        <translation>Listen som &amp;CSV …</translation>
    </message>
    <message>
        <source>This game as a &amp;game file…</source>
        <translation>Dette spillet som &amp;spillfil …</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Spilt på nytt</translation>
    </message>
    <message>
        <source>Finish a game, and you can watch it, review it or play it again.</source>
        <translation>Når et spill er ferdig, kan du se det i reprise, få en analyse eller spille kabalen på nytt.</translation>
    </message>
    <message>
        <source>Times restarted</source>
        <translation>Ganger spilt på nytt</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Seier</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>{name}: {stars} of {most} stars</source>
        <translation>{name}: {stars} av {most} stjerner</translation>
    </message>
    <message>
        <source>Stage completed!</source>
        <translation>Etappen er fullført!</translation>
    </message>
    <message>
        <source>Stage {number} of {count}  ·  {name}</source>
        <translation>Etappe {number} av {count}  ·  {name}</translation>
    </message>
    <message>
        <source>Map of the Nile</source>
        <translation>Kart over Nilen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>You have reached the source!</source>
        <translation>Du har nådd kilden!</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Målet er nådd!</translation>
    </message>
    <message>
        <source>Next stage: {stage}</source>
        <translation>Neste etappe: {stage}</translation>
    </message>
    <message>
        <source>Next stop: {place}</source>
        <translation>Neste stopp: {place}</translation>
    </message>
    <message>
        <source>The goal can no longer be reached.</source>
        <translation>Målet kan ikke lenger nås.</translation>
    </message>
    <message>
        <source>That keeps the goal within reach.</source>
        <translation>Da kan målet fortsatt nås.</translation>
    </message>
    <message>
        <source>The goal is within reach</source>
        <translation>Målet kan fortsatt nås</translation>
    </message>
    <message>
        <source>The Delta</source>
        <translation>Deltaet</translation>
    </message>
    <message>
        <source>Pairs that make 13</source>
        <translation>Par som blir 13</translation>
    </message>
    <message>
        <source>Take two free cards that make 13, or a king alone. A jack is 11 and a queen 12. When nothing pairs, turn a card.</source>
        <translation>Ta to frie kort som blir 13, eller en konge alene. Knekt er 11 og dame 12. Snu et kort når du ikke finner noe par.</translation>
    </message>
    <message>
        <source>The Pyramids</source>
        <translation>Pyramidene</translation>
    </message>
    <message>
        <source>The pyramid first</source>
        <translation>Pyramiden først</translation>
    </message>
    <message>
        <source>When two pyramid cards make 13, take that pair first. Don’t pair the stock with the waste: the pyramid may need those cards.</source>
        <translation>Når to kort i pyramiden blir 13, tar du det paret først. Ikke sett sammen et kort fra trekkbunken med et fra kastebunken: Pyramiden kan trenge dem.</translation>
    </message>
    <message>
        <source>Faiyum</source>
        <translation>Faiyum</translation>
    </message>
    <message>
        <source>Overlap pairs</source>
        <translation>Overlappende par</translation>
    </message>
    <message>
        <source>Count the partners</source>
        <translation>Tell partnerne</translation>
    </message>
    <message>
        <source>There are only four cards of each rank. Before you take a pair, check that those higher in the pyramid will still have a partner each.</source>
        <translation>Det er bare fire kort av hver verdi. Før du tar et par, bør du se etter at kortene høyere oppe fortsatt har hver sin partner.</translation>
    </message>
    <message>
        <source>Thebes</source>
        <translation>Theben</translation>
    </message>
    <message>
        <source>Every move counts</source>
        <translation>Hvert trekk teller</translation>
    </message>
    <message>
        <source>A turn is a move too. Pair a card while it still lies on the stock, and leave pairs that do nothing for the pyramid.</source>
        <translation>Å snu er også et trekk. Bruk kortet mens det ligger på trekkbunken, og la par som ikke hjelper pyramiden, ligge.</translation>
    </message>
    <message>
        <source>The First Cataract</source>
        <translation>Første katarakt</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>Første runde</translation>
    </message>
    <message>
        <source>Find the cards that must go, and dig towards them. When a card has two partners, take the one that lies in your way.</source>
        <translation>Finn kortene som må bort, og grav deg fram til dem. Har et kort to partnere, tar du den som ligger i veien.</translation>
    </message>
    <message>
        <source>Lower Nubia</source>
        <translation>Nedre Nubia</translation>
    </message>
    <message>
        <source>Without the waste</source>
        <translation>Uten kastebunken</translation>
    </message>
    <message>
        <source>Here a card that you turn is gone until the next round. Free as many cards as you can before you turn, and note what goes by.</source>
        <translation>Her er kortet du snur, borte til neste runde. Frigjør så mange kort du kan før du snur, og merk deg hva som går forbi.</translation>
    </message>
    <message>
        <source>Upper Nubia</source>
        <translation>Øvre Nubia</translation>
    </message>
    <message>
        <source>Closed stock</source>
        <translation>Lukket trekkbunke</translation>
    </message>
    <message>
        <source>A house rule: the stock lies face down, and only the waste’s card is in play. Each card that you take from it uncovers the one before.</source>
        <translation>En husregel: Trekkbunken ligger med baksiden opp, og bare kastebunken er i spill. Hvert kort du tar derfra, avdekker det forrige.</translation>
    </message>
    <message>
        <source>Kush</source>
        <translation>Kush</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>Alle 52 kort</translation>
    </message>
    <message>
        <source>A house rule: the stock and the waste must go too. Pair their top cards whenever the pyramid can spare them.</source>
        <translation>En husregel: Trekkbunken og kastebunken må også bort. Ta de to øverste kortene som par når pyramiden kan unnvære dem.</translation>
    </message>
    <message>
        <source>The White Nile</source>
        <translation>Den hvite Nil</translation>
    </message>
    <message>
        <source>Plan it all</source>
        <translation>Planlegg alt</translation>
    </message>
    <message>
        <source>Clear all 52 cards</source>
        <translation>Fjern alle 52 kort</translation>
    </message>
    <message numerus="yes">
        <source>Clear the last %n card(s) of the pyramid</source>
        <translation>
            <numerusform>Fjern det siste kortet (%n) i pyramiden</numerusform>
            <numerusform>Fjern de siste %n kortene i pyramiden</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the pyramid</source>
        <translation>Rydd pyramiden</translation>
    </message>
    <message>
        <source>{aim} in a single round.</source>
        <translation>{aim} på én runde.</translation>
    </message>
    <message>
        <source>{aim} within two rounds.</source>
        <translation>{aim} på høyst to runder.</translation>
    </message>
    <message numerus="yes">
        <source>{aim} in at most %n move(s).</source>
        <translation>
            <numerusform>{aim} på høyst %n trekk.</numerusform>
            <numerusform>{aim} på høyst %n trekk.</numerusform>
        </translation>
    </message>
    <message>
        <source>{aim}, and take all four {cards} in the first round.</source>
        <translation>{aim}, og ta alle fire {cards} i første runde.</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>Målet glapp</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go</source>
        <translation>
            <numerusform>%n kort igjen</numerusform>
            <numerusform>%n kort igjen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>%n trekk igjen</numerusform>
            <numerusform>%n trekk igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>{taken} of 4 {cards}</source>
        <translation>{taken} av 4 {cards}</translation>
    </message>
    <message>
        <source>It took {moves} moves, and the limit was {limit}.</source>
        <translation>Du brukte {moves} trekk, og grensen var {limit}.</translation>
    </message>
    <message>
        <source>Too few moves are left to reach the goal.</source>
        <translation>Det er for få trekk igjen til å nå målet.</translation>
    </message>
    <message>
        <source>The first round ran out before all four {cards} went.</source>
        <translation>Første runde tok slutt før du hadde tatt alle fire {cards}.</translation>
    </message>
    <message>
        <source>House rules: {rules}.</source>
        <translation>Husregler: {rules}.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Fullført</translation>
    </message>
    <message>
        <source>aces,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,jacks,queens,kings</source>
        <translation>essene,toerne,treerne,firerne,femmerne,sekserne,sjuerne,åtterne,nierne,tierne,knektene,damene,kongene</translation>
    </message>
    <message>
        <source>See the &amp;ending</source>
        <translation>Se &amp;avslutningen</translation>
    </message>
    <message>
        <source>You may take the stops in any order.</source>
        <translation>Du velger selv rekkefølgen på stoppene.</translation>
    </message>
    <message>
        <source>The source of the Nile</source>
        <translation>Nilens kilde</translation>
    </message>
    <message>
        <source>You can now choose its table in Options.</source>
        <translation>Nå kan du velge dette bordet i Valg.</translation>
    </message>
    <message>
        <source>{stars} of {most} stars on the whole journey</source>
        <translation>{stars} av {most} stjerner på hele reisen</translation>
    </message>
    <message>
        <source>Here the Nile leaves Lake Victoria, on its long way to the sea where you set out.
Sixty stops lie behind you. Thank you for coming all the way.</source>
        <translation>Her renner Nilen ut av Victoriasjøen, på sin lange vei mot havet der reisen begynte.
Seksti stopp ligger bak deg. Takk for følget!</translation>
    </message>
    <message>
        <source>{done} of {count} stops</source>
        <translation>{done} av {count} stopp</translation>
    </message>
    <message>
        <source>Cleared, but the goal was missed</source>
        <translation>Pyramiden er ryddet, men målet glapp</translation>
    </message>
    <message>
        <source>A house rule: a free card also pairs with a card that it alone covers. None of these deals can be won without it.</source>
        <translation>En husregel: Et fritt kort kan også danne par med et kort som det er alene om å dekke. Ingen av disse kabalene går opp uten denne regelen.</translation>
    </message>
    <message>
        <source>Middle Egypt</source>
        <translation>Midt-Egypt</translation>
    </message>
    <message>
        <source>Taking whatever is on offer will hardly win here. Learn the stock, choose a partner for each card, and let the other pairs go by.</source>
        <translation>Her vinner du neppe ved å ta første og beste par. Lær deg trekkbunken, velg en partner til hvert kort, og la de andre parene ligge.</translation>
    </message>
    <message>
        <source>{aim} without pairing from the waste.</source>
        <translation>{aim} uten å bruke kastebunken.</translation>
    </message>
    <message>
        <source>A pair used the waste, so the goal is missed.</source>
        <translation>Du brukte et kort fra kastebunken, så målet glapp.</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <translation>Stopp {number}</translation>
    </message>
    <message>
        <source>Page Down and Page Up follow the river. Enter plays.</source>
        <translation>Page Down og Page Up følger elven. Enter starter spillet.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Neste stopp</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message numerus="yes">
        <source>Based on your latest %Ln reviewed game(s).</source>
        <translation>
            <numerusform>Bygger på %Ln analysert spill.</numerusform>
            <numerusform>Bygger på de siste %Ln analyserte spillene dine.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these games has been reviewed yet.</source>
        <translation>Ingen av disse spillene er analysert ennå.</translation>
    </message>
    <message>
        <source>Reviewing more…</source>
        <translation>Analyserer flere&#xa0;…</translation>
    </message>
    <message>
        <source>How you lose</source>
        <translation>Slik taper du</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost game(s)</source>
        <translation>
            <numerusform>%Ln tapt spill</numerusform>
            <numerusform>%Ln tapte spill</numerusform>
        </translation>
    </message>
    <message>
        <source>Your commonest mistake</source>
        <translation>Din vanligste feil</translation>
    </message>
    <message numerus="yes">
        <source>{count} of %Ln mistake(s)</source>
        <translation>
            <numerusform>{count} av %Ln feil</numerusform>
            <numerusform>{count} av %Ln feil</numerusform>
        </translation>
    </message>
    <message>
        <source>None found so far</source>
        <translation>Ingen funnet så langt</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Egen feil</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Uflaks</translation>
    </message>
    <message>
        <source>Given up too soon</source>
        <translation>Ga opp for tidlig</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Uavklart</translation>
    </message>
    <message>
        <source>Another move was clearly better, on what you had seen.</source>
        <translation>Et annet trekk var klart bedre, ut fra det du hadde sett.</translation>
    </message>
    <message>
        <source>On what you had seen, no other move was clearly better.</source>
        <translation>Ut fra det du hadde sett, var ingen andre trekk klart bedre.</translation>
    </message>
    <message>
        <source>The game could still be won when you left it.</source>
        <translation>Kabalen kunne fortsatt gå opp da du forlot den.</translation>
    </message>
    <message>
        <source>No way of playing wins the deal.</source>
        <translation>Kabalen går ikke opp, uansett hvordan den spilles.</translation>
    </message>
    <message>
        <source>The review could not tell a mistake from bad luck.</source>
        <translation>Analysen kunne ikke avgjøre om det var en feil eller uflaks.</translation>
    </message>
    <message>
        <source>Taking a card’s last partner</source>
        <translation>Å ta den siste partneren til et kort</translation>
    </message>
    <message>
        <source>Letting cards block each other</source>
        <translation>Å la kort sperre for hverandre</translation>
    </message>
    <message>
        <source>Burying a partner in the last round</source>
        <translation>Å begrave en partner i siste runde</translation>
    </message>
    <message>
        <source>In the last round, a card that you turn past may never come back. Spread the piles (S), and free a card before its partner comes up.</source>
        <translation>I siste runde kommer et kort du snur forbi, kanskje aldri igjen. Bre ut bunkene (S), og frigjør et kort før partneren dukker opp.</translation>
    </message>
    <message>
        <source>From your own game:</source>
        <translation>Fra ditt eget spill:</translation>
    </message>
    <message>
        <source>When a mistake costs you a game, its cure will stand here.</source>
        <translation>Når en feil koster deg seieren, får du et råd her.</translation>
    </message>
    <message>
        <source>Could never be won</source>
        <translation>Kunne ikke gå opp</translation>
    </message>
    <message>
        <source>Before you take a pair, look up the pyramid for the same two ranks. Does each still have a partner that is not trapped behind it?</source>
        <translation>Se etter de samme to verdiene lenger oppe i pyramiden før du tar et par. Har hvert av de kortene fortsatt en partner som ikke ligger bak det?</translation>
    </message>
    <message>
        <source>Leaving too few partners</source>
        <translation>Å bruke opp for mange partnere</translation>
    </message>
    <message>
        <source>When the pyramid holds several cards of one rank, count their partners before you spend one. The card counter (C) keeps the tally.</source>
        <translation>Har pyramiden flere kort av samme verdi, bør du telle partnerne deres før du bruker en av dem. Korttelleren (C) holder regnskap for deg.</translation>
    </message>
    <message>
        <source>Where a card’s partner lies deep in the pyramid, see what must go first. Save the partners in the stock for those cards.</source>
        <translation>Ligger partneren til et kort dypt i pyramiden, bør du se hva som må bort først. Spar partnerne i trekkbunken til de kortene.</translation>
    </message>
    <message>
        <source>Pairing or turning at the wrong time</source>
        <translation>Å ta et par eller snu på feil tidspunkt</translation>
    </message>
    <message>
        <source>Before you turn past a card, see whether the pyramid needs it. Before you take a pair, see whether another frees more cards.</source>
        <translation>Se om pyramiden trenger kortet før du snur videre. Se om et annet par frigjør flere kort før du velger.</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Give up the game that is waiting?</source>
        <translation>Vil du gi opp spillet som venter?</translation>
    </message>
    <message>
        <source>Give up the game that you are playing?</source>
        <translation>Vil du gi opp spillet du holder på med?</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Gi opp</translation>
    </message>
    <message>
        <source>Give up this game and see the solution?</source>
        <translation>Vil du gi opp dette spillet og se løsningen?</translation>
    </message>
    <message>
        <source>&amp;Show the solution</source>
        <translation>&amp;Vis løsningen</translation>
    </message>
    <message>
        <source>Open a copy of the game that you are playing?</source>
        <translation>Vil du åpne en kopi av spillet du holder på med?</translation>
    </message>
    <message>
        <source>&amp;Open the copy</source>
        <translation>Åpne &amp;kopien</translation>
    </message>
    <message>
        <source>Take help with this deal?</source>
        <translation>Vil du ha hjelp med denne kabalen?</translation>
    </message>
    <message>
        <source>&amp;Take help</source>
        <translation>&amp;Bruk hjelp</translation>
    </message>
    <message>
        <source>To finish it first, choose “Back to your game”.</source>
        <translation>Vil du fullføre det først, velger du «Tilbake til spillet ditt».</translation>
    </message>
    <message>
        <source>You can try again afterwards.</source>
        <translation>Du kan prøve igjen etterpå.</translation>
    </message>
    <message>
        <source>It solves the game that you are playing, and counts as help.</source>
        <translation>Den viser løsningen på kabalen du holder på med, og teller som hjelp.</translation>
    </message>
    <message>
        <source>Watch this win?</source>
        <translation>Vil du se denne seieren?</translation>
    </message>
    <message>
        <source>This try then earns no stars. A new try can earn them all.</source>
        <translation>Da gir ikke dette forsøket noen stjerner. I et nytt forsøk kan du få alle.</translation>
    </message>
    <message>
        <source>Your waiting game has the same cards.</source>
        <translation>Spillet som venter, har de samme kortene.</translation>
    </message>
    <message>
        <source>&amp;Do it anyway</source>
        <translation>&amp;Gjør det likevel</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Avbryt</translation>
    </message>
    <message>
        <source>That ends {streak}, even if you go on to win.</source>
        <translation>Det bryter {streak}, selv om du vinner til slutt.</translation>
    </message>
    <message>
        <source>It counts as a loss, and ends {streak}.</source>
        <translation>Det teller som tap og bryter {streak}.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Det teller som tap.</translation>
    </message>
    <message>
        <source>&amp;Keep playing</source>
        <translation>&amp;Spill videre</translation>
    </message>
    <message>
        <source>Give up this pyramid?</source>
        <translation>Vil du gi opp denne pyramiden?</translation>
    </message>
    <message>
        <source>It counts as a restart of that game.</source>
        <translation>Det teller som å spille det på nytt.</translation>
    </message>
    <message>
        <source>Undo or restart in this game?</source>
        <translation>Vil du angre eller spille på nytt?</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <translation>Om %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>Valg&#xa0;…</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Tjenester</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Skjul %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Skjul andre</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Vis alle</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Avslutt %1</translation>
    </message>
</context>
<context>
    <name>Marathon</name>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Liv</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>End the run</source>
        <translation>Avslutt løpet</translation>
    </message>
    <message>
        <source>Next pyramid</source>
        <translation>Neste pyramide</translation>
    </message>
    <message>
        <source>No more pairs can be made, so this pyramid is lost.</source>
        <translation>Det er ingen flere par, så denne pyramiden er tapt.</translation>
    </message>
    <message>
        <source>Your run is kept. Choose Marathon to go on with it.</source>
        <translation>Løpet ditt er lagret. Velg Maraton når du vil fortsette.</translation>
    </message>
    <message>
        <source>Cleared! +{points} points.</source>
        <translation>Pyramiden er ryddet! +{points} poeng.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n life(s) left.</source>
        <translation>
            <numerusform>Du har %n liv igjen.</numerusform>
            <numerusform>Du har %n liv igjen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>Løpet er over</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Ny rekord!</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} poeng</translation>
    </message>
    <message numerus="yes">
        <source>Under way: {result}, %n life(s) left.</source>
        <translation>
            <numerusform>Løpet ditt så langt: {result}, %n liv igjen.</numerusform>
            <numerusform>Løpet ditt så langt: {result}, %n liv igjen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It ranks number {place} among your runs. The record is {best}.</source>
        <translation>Det gir {place}. plass blant løpene dine. Rekorden er {best}.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared %n pyramid(s).</source>
        <translation>
            <numerusform>Du ryddet %n pyramide.</numerusform>
            <numerusform>Du ryddet %n pyramider.</numerusform>
        </translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nytt løp</translation>
    </message>
    <message>
        <source>Pyramid {number}: {stage}.</source>
        <translation>Pyramide {number}: {stage}.</translation>
    </message>
    <message>
        <source>The whole stock is in sight.</source>
        <translation>Du ser hele trekkbunken.</translation>
    </message>
    <message>
        <source>A row is cleared: +{points}.</source>
        <translation>Raden er ryddet: +{points}.</translation>
    </message>
    <message>
        <source>The peak: +{points}!</source>
        <translation>Toppen: +{points}!</translation>
    </message>
    <message>
        <source>Unused rounds: +{points}.</source>
        <translation>Ubrukte runder: +{points}.</translation>
    </message>
    <message>
        <source>You have passed your record!</source>
        <translation>Du har slått rekorden din!</translation>
    </message>
    <message>
        <source>&amp;Start a run</source>
        <translation>&amp;Start et løp</translation>
    </message>
    <message>
        <source>The most pyramids in one run: {number}</source>
        <translation>Flest pyramider i ett løp: {number}</translation>
    </message>
    <message>
        <source>Your ten best runs</source>
        <translation>Dine ti beste løp</translation>
    </message>
    <message>
        <source>A card gives {card} points, and the rows give {rows}, from the base to the peak. A win adds {round} for each unused round. Time plays no part.</source>
        <translation>Et kort gir {card} poeng, og radene gir {rows}, fra bunnen til toppen. En seier gir også {round} for hver ubrukte runde. Tiden teller ikke.</translation>
    </message>
    <message>
        <source>The run waits while you play other games or quit. It touches no streak.</source>
        <translation>Løpet venter mens du spiller noe annet eller avslutter. Det påvirker ingen seiersrekke.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Uten hjelp</translation>
    </message>
    <message>
        <source>A pyramid that is stuck or given up costs a life, but you keep its points. With fewer than three rounds, the whole stock is in sight.</source>
        <translation>Står du fast eller gir opp en pyramide, koster det ett liv, men du beholder poengene. Med færre enn tre runder ser du hele trekkbunken.</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Tre liv</translation>
    </message>
    <message>
        <source>Leave when you like</source>
        <translation>Ta pause når du vil</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Marathon, pyramid {number}</source>
        <translation>Maraton, pyramide {number}</translation>
    </message>
    <message numerus="yes">
        <source>{score} points, %n pyramid(s) cleared</source>
        <translation>
            <numerusform>{score} poeng, %n pyramide ryddet</numerusform>
            <numerusform>{score} poeng, %n pyramider ryddet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{difficulty} deal, %n round(s)</source>
        <translation>
            <numerusform>{difficulty} kabal, %n runde</numerusform>
            <numerusform>{difficulty} kabal, %n runder</numerusform>
        </translation>
    </message>
    <message>
        <source>At pyramid {number}</source>
        <translation>På pyramide {number}</translation>
    </message>
    <message>
        <source>Record: {score}</source>
        <translation>Rekord: {score}</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Ingen rekord ennå</translation>
    </message>
    <message numerus="yes">
        <source>It costs a life, so you have %n life(s) left.</source>
        <translation>
            <numerusform>Det koster ett liv, og da har du %n liv igjen.</numerusform>
            <numerusform>Det koster ett liv, og da har du %n liv igjen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs your last life, and ends the run.</source>
        <translation>Det koster det siste livet, og da er løpet over.</translation>
    </message>
    <message>
        <source>Clear pyramid after pyramid and build up your score. They get harder, but each can be won. Three losses end the run.</source>
        <translation>Rydd pyramide etter pyramide, og samle poeng hele veien. De blir vanskeligere, men alle kan gå opp. Etter tre tap er løpet over.</translation>
    </message>
    <message>
        <source>After the run you can review the pyramids that you lost.</source>
        <translation>Etter løpet kan du se hva som gikk galt.</translation>
    </message>
    <message>
        <source>&amp;Review the last run</source>
        <translation>Analyse av siste &amp;løp</translation>
    </message>
    <message>
        <source>You have three lives, and no hints.</source>
        <translation>Du har tre liv og får ingen hint.</translation>
    </message>
    <message numerus="yes">
        <source>%n pyramid(s)</source>
        <translation>
            <numerusform>%n pyramide</numerusform>
            <numerusform>%n pyramider</numerusform>
        </translation>
    </message>
    <message>
        <source>From pyramid {number}: {stage}.</source>
        <translation>Fra pyramide {number}: {stage}.</translation>
    </message>
    <message>
        <source>Harder and harder</source>
        <translation>Stadig vanskeligere</translation>
    </message>
    <message>
        <source>There is no hint and no restart, and only one step of undo.</source>
        <translation>Du får ingen hint, kan ikke spille på nytt og kan bare angre det siste trekket.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spill</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Trekk</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vis</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjelp</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nytt spill</translation>
    </message>
    <message>
        <source>&amp;Back to your game</source>
        <translation>&amp;Tilbake til spillet ditt</translation>
    </message>
    <message>
        <source>Back to the &amp;practice game</source>
        <translation>Tilbake til øvings&amp;spillet</translation>
    </message>
    <message>
        <source>&amp;Restart deal</source>
        <translation>S&amp;pill på nytt</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>Utfo&amp;rdringer</translation>
    </message>
    <message>
        <source>&amp;Daily deal</source>
        <translation>&amp;Dagens kabal</translation>
    </message>
    <message>
        <source>Copy the resu&amp;lt</source>
        <translation>&amp;Kopier resultatet</translation>
    </message>
    <message>
        <source>Choose a deal by n&amp;umber…</source>
        <translation>Velg kabaln&amp;ummer&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Files and clipboard</source>
        <translation>&amp;Filer og utklippstavle</translation>
    </message>
    <message>
        <source>Op&amp;en a game…</source>
        <translation>Åpn&amp;e et spill&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Type a deal…</source>
        <translation>&amp;Skriv inn en kabal&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Paste a deal</source>
        <translation>&amp;Lim inn en kabal</translation>
    </message>
    <message>
        <source>&amp;Save the game as…</source>
        <translation>La&amp;gre spillet som&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Copy the game</source>
        <translation>&amp;Kopier spillet</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Valg&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Avslutt</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>Show the &amp;solution…</source>
        <translation>&amp;Vis løsningen&#xa0;…</translation>
    </message>
    <message>
        <source>Read out the &amp;next row</source>
        <translation>&amp;Les opp neste rad</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistikk</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historikk</translation>
    </message>
    <message>
        <source>Card &amp;memory</source>
        <translation>Kort&amp;minne</translation>
    </message>
    <message>
        <source>&amp;Parts of the card memory</source>
        <translation>Velg &amp;del av kortminnet</translation>
    </message>
    <message>
        <source>Card &amp;counter</source>
        <translation>&amp;Kortteller</translation>
    </message>
    <message>
        <source>S&amp;pread piles</source>
        <translation>&amp;Bre ut bunkene</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Fullskjerm</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Slik spiller du</translation>
    </message>
    <message>
        <source>Add to the application &amp;menu</source>
        <translation>&amp;Legg til i programmenyen</translation>
    </message>
    <message>
        <source>&amp;About Pyramide</source>
        <translation>&amp;Om Pyramide</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Piltaster</translation>
    </message>
    <message>
        <source>Move among the free cards</source>
        <translation>Flytt mellom de frie kortene</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Pick a card, or play the hint</source>
        <translation>Velg et kort, eller følg hintet</translation>
    </message>
    <message>
        <source>Pick a card by its rank; 0 is the ten</source>
        <translation>Velg kort etter verdi; 0 er tieren</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellomrom</translation>
    </message>
    <message>
        <source>Turn the stock, or start a round</source>
        <translation>Snu et kort, eller start en ny runde</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Let go of the selected card</source>
        <translation>Opphev valget</translation>
    </message>
    <message>
        <source>Pyramide could not be added to the application menu.</source>
        <translation>Kunne ikke legge Pyramide til i programmenyen.</translation>
    </message>
    <message>
        <source>Pyramide is now in the application menu.</source>
        <translation>Nå ligger Pyramide i programmenyen.</translation>
    </message>
    <message>
        <source>&amp;Marathon</source>
        <translation>&amp;Maraton</translation>
    </message>
    <message>
        <source>&amp;Give up…</source>
        <translation>&amp;Gi opp …</translation>
    </message>
    <message>
        <source>Copy the deal &amp;without your moves</source>
        <translation>Kopier kabalen &amp;uten trekkene dine</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Oppgaver</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Options</source>
        <translation>Valg</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spill</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Samme som systemet</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>S&amp;pråk:</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Poengsystem</translation>
    </message>
    <message>
        <source>The piles must be emptied too. Needs an open stock.</source>
        <translation>Bunkene må også bli tomme. Krever åpen trekkbunke.</translation>
    </message>
    <message>
        <source>&amp;Timed</source>
        <translation>&amp;Tidsstyrt</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>Sta&amp;ndard</translation>
    </message>
    <message>
        <source>Card points, minus {penalty} for every {interval} seconds. A win in under {minutes} minutes earns a time bonus.</source>
        <translation>Kortpoeng, minus {penalty} for hvert {interval}. sekund. Vinner du på under {minutes} minutter, får du tidsbonus.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>&amp;Custom</source>
        <translation>&amp;Egne regler</translation>
    </message>
    <message>
        <source>Set each rule yourself.</source>
        <translation>Velg hver regel selv.</translation>
    </message>
    <message>
        <source>New games</source>
        <translation>Nye kabaler</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Vanskelighetsgrad:</translation>
    </message>
    <message>
        <source>Open: the top card can be played</source>
        <translation>Åpen: det øverste kortet kan brukes</translation>
    </message>
    <message>
        <source>Closed: face down until turned</source>
        <translation>Lukket: kortene er skjult til de snus</translation>
    </message>
    <message>
        <source>O&amp;verlap pairs</source>
        <translation>&amp;Overlappende par</translation>
    </message>
    <message>
        <source>Stoc&amp;k:</source>
        <translation>Tre&amp;kkbunke:</translation>
    </message>
    <message>
        <source>&amp;Rounds:</source>
        <translation>&amp;Runder:</translation>
    </message>
    <message>
        <source>This game has not been started, so new rules apply at once.</source>
        <translation>Spillet er ikke påbegynt, så nye regler gjelder med en gang.</translation>
    </message>
    <message>
        <source>New game gives a winnable deal, except with Purely random.</source>
        <translation>«Nytt spill» gir en kabal som kan gå opp, unntatt med «Helt tilfeldig».</translation>
    </message>
    <message>
        <source>New rules apply from the next game.</source>
        <translation>Nye regler gjelder fra neste spill.</translation>
    </message>
    <message>
        <source>&amp;Pause when I switch to another window</source>
        <translation>&amp;Ta pause når jeg bytter til et annet vindu</translation>
    </message>
    <message>
        <source>The clock stops, and the cards lie face down until you are back.</source>
        <translation>Klokken stopper, og kortene ligger med baksiden opp til du er tilbake.</translation>
    </message>
    <message>
        <source>Show t&amp;he clock</source>
        <translation>Vis klo&amp;kken</translation>
    </message>
    <message>
        <source>Sho&amp;w the score</source>
        <translation>Vis po&amp;engene</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grønn</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Vinrød</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <translation>Skifergrå</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rød</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Svart</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Rolig</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Vanlig</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rask</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisk</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Fire farger</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Stor skrift</translation>
    </message>
    <message>
        <source>Large print in four colours</source>
        <translation>Stor skrift i fire farger</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lyst</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørkt</translation>
    </message>
    <message>
        <source>Card &amp;back:</source>
        <translation>Ba&amp;kside:</translation>
    </message>
    <message>
        <source>&amp;Deck:</source>
        <translation>Kor&amp;tstokk:</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>T&amp;ema:</translation>
    </message>
    <message>
        <source>Ani&amp;mation:</source>
        <translation>&amp;Animasjon:</translation>
    </message>
    <message>
        <source>&amp;Sound effects</source>
        <translation>L&amp;ydeffekter</translation>
    </message>
    <message>
        <source>&amp;Count the cards that are left</source>
        <translation>&amp;Tell kortene som er igjen</translation>
    </message>
    <message>
        <source>How many of each rank are still in the pyramid and the piles.</source>
        <translation>Hvor mange av hver verdi som fortsatt ligger i pyramiden og bunkene.</translation>
    </message>
    <message>
        <source>&amp;Spread out the piles</source>
        <translation>&amp;Bre ut bunkene</translation>
    </message>
    <message>
        <source>&amp;Kings leave by themselves</source>
        <translation>&amp;Konger fjernes av seg selv</translation>
    </message>
    <message>
        <source>One undo takes back a move and the kings that followed it.</source>
        <translation>Angrer du et trekk, kommer kongene som fulgte, også tilbake.</translation>
    </message>
    <message>
        <source>Left-&amp;handed table</source>
        <translation>Bord for &amp;venstrehendte</translation>
    </message>
    <message>
        <source>The stock and the waste change sides with the removed cards.</source>
        <translation>Trekkbunken og kastebunken bytter side med de fjernede kortene.</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Bord:</translation>
    </message>
    <message>
        <source>T&amp;able and cards</source>
        <translation>Bor&amp;d og kort</translation>
    </message>
    <message>
        <source>&amp;On screen</source>
        <translation>V&amp;isning</translation>
    </message>
    <message>
        <source>Co&amp;ntrols</source>
        <translation>Bet&amp;jening</translation>
    </message>
    <message>
        <source>Does not count as help</source>
        <translation>Teller ikke som hjelp</translation>
    </message>
    <message>
        <source>Show &amp;values on aces, jacks, queens and kings</source>
        <translation>&amp;Vis verdien på ess, knekt, dame og konge</translation>
    </message>
    <message>
        <source>&amp;Mark the selected card’s partners</source>
        <translation>&amp;Marker partnerne til kortet du har valgt</translation>
    </message>
    <message>
        <source>The cards that you have seen, in order.</source>
        <translation>Kortene du har sett, i rekkefølge.</translation>
    </message>
    <message>
        <source>Counts as help</source>
        <translation>Teller som hjelp</translation>
    </message>
    <message>
        <source>You then turn with the Turn button or Space.</source>
        <translation>Da snur du med knappen «Snu» eller mellomromstasten.</translation>
    </message>
    <message>
        <source>A &amp;click picks the open stock’s card</source>
        <translation>&amp;Et klikk på åpen trekkbunke velger kortet</translation>
    </message>
    <message>
        <source>&amp;Dim covered cards</source>
        <translation>Ton &amp;ned dekkede kort</translation>
    </message>
    <message>
        <source>A free card also pairs with a card that it alone covers.</source>
        <translation>Et fritt kort kan også danne par med et kort som det er alene om å dekke.</translation>
    </message>
    <message>
        <source>Card points only: 10 a pair, 5 a king. Take your time.</source>
        <translation>Bare kortpoeng: 10 for et par, 5 for en konge. Ta deg god tid.</translation>
    </message>
    <message>
        <source>Cl&amp;ear all 52 cards</source>
        <translation>F&amp;jern alle 52 kort</translation>
    </message>
    <message>
        <source>Each stage of the journey has its own table. Complete it to choose it here.</source>
        <translation>Fullfør en etappe på reisen, så får du et nytt bord å velge.</translation>
    </message>
    <message>
        <source>This only chooses which score is shown. Every game has both, so you can switch at any time and lose nothing.</source>
        <translation>Du velger bare hvilken poengsum som vises. Begge regnes ut for hvert spill, så du kan bytte når som helst uten å miste noe.</translation>
    </message>
    <message>
        <source>Said after every move. It ends a streak without help.</source>
        <translation>Du får vite det etter hvert trekk. Det bryter rekken din med seire uten hjelp.</translation>
    </message>
    <message>
        <source>Show wh&amp;ether the game can be won</source>
        <translation>Vis &amp;om kabalen kan gå opp</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>“{title}” is already on the table.</source>
        <translation>«{title}» ligger allerede på bordet.</translation>
    </message>
    <message>
        <source>No deal could be found.</source>
        <translation>Fant ingen kabal.</translation>
    </message>
    <message>
        <source>The solver would not start. You can still choose a deal by number.</source>
        <translation>Kaballøseren ville ikke starte. Du kan fortsatt velge en kabal etter nummer.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Gjør trekket</translation>
    </message>
    <message>
        <source>Go back to before it was lost</source>
        <translation>Angre til før feilen</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Vis likevel</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation>Slå av</translation>
    </message>
    <message>
        <source>With help: no stars in this try</source>
        <translation>Med hjelp: ingen stjerner i dette forsøket</translation>
    </message>
    <message>
        <source>No help, no undo</source>
        <translation>Ingen hjelp, ikke angret</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Øvingsspill</translation>
    </message>
    <message>
        <source>A try that starts in the middle earns no stars.</source>
        <translation>Et forsøk som begynner midt i spillet, gir ingen stjerner.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Ikke lagret</translation>
    </message>
    <message>
        <source>best possible {par}</source>
        <translation>kan klares på {par}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Tenker&#xa0;…</translation>
    </message>
    <message>
        <source>No more pairs can be made</source>
        <translation>Ingen flere par</translation>
    </message>
    <message>
        <source>Can’t be won from here.</source>
        <translation>Kan ikke gå opp herfra.</translation>
    </message>
    <message>
        <source>The last king waits: you can still remove more for points.</source>
        <translation>Den siste kongen venter: Du kan fjerne flere kort og få flere poeng.</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation>Hint: {move}.</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Med hjelp</translation>
    </message>
    <message>
        <source>Unaided so far</source>
        <translation>Uten hjelp så langt</translation>
    </message>
    <message>
        <source>New here? Remove pairs of cards that make 13.</source>
        <translation>Ny her? Fjern to og to kort som blir 13 til sammen.</translation>
    </message>
    <message>
        <source>stars: no undo, at most {most} moves</source>
        <translation>stjerner: uten angring, høyst {most} trekk</translation>
    </message>
    <message>
        <source>No hint could be found this time.</source>
        <translation>Fant ikke noe hint denne gangen.</translation>
    </message>
    <message>
        <source>The game can no longer be won.</source>
        <translation>Kabalen kan ikke lenger gå opp.</translation>
    </message>
    <message>
        <source>Can still be won</source>
        <translation>Kan fortsatt gå opp</translation>
    </message>
    <message>
        <source>Too hard to tell</source>
        <translation>For vanskelig å avgjøre</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>Klokken står stille.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>You removed {cleared} of the {goal} cards.</source>
        <translation>Du fjernet {cleared} av de {goal} kortene.</translation>
    </message>
    <message>
        <source>You gave up this game</source>
        <translation>Du ga opp dette spillet</translation>
    </message>
    <message>
        <source>You can still undo. “What went wrong?” counts as help.</source>
        <translation>Du kan fortsatt angre. «Hva gikk galt?» regnes som hjelp.</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Hva gikk galt?</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Kabalen gikk opp!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unaided win(s) in a row</source>
        <translation>
            <numerusform>%Ln seier uten hjelp</numerusform>
            <numerusform>%Ln seire på rad uten hjelp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clean win(s) in a row</source>
        <translation>
            <numerusform>%Ln ren seier</numerusform>
            <numerusform>%Ln rene seire på rad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New record(s): {records}</source>
        <translation>
            <numerusform>Ny rekord: {records}</numerusform>
            <numerusform>Nye rekorder: {records}</numerusform>
        </translation>
    </message>
    <message>
        <source>This game ended {streaks}.</source>
        <translation>Dette spillet brøt {streaks}.</translation>
    </message>
    <message>
        <source>best time</source>
        <translation>beste tid</translation>
    </message>
    <message>
        <source>fewest moves</source>
        <translation>færrest trekk</translation>
    </message>
    <message>
        <source>top score</source>
        <translation>høyeste poengsum</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>{command} (Enter)</source>
        <translation>{command} (Enter)</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n trekk</numerusform>
            <numerusform>%n trekk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n par</numerusform>
            <numerusform>%n par</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n king(s)</source>
        <translation>
            <numerusform>%n konge</numerusform>
            <numerusform>%n konger</numerusform>
        </translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>Tidsfradrag</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Tidsbonus</translation>
    </message>
    <message>
        <source>A practice game: the streak is as it was.</source>
        <translation>Øvingsspill teller ikke i seiersrekken.</translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 star(s) from all your tries.</source>
        <translation>
            <numerusform>%n av 3 stjerner til sammen fra alle forsøkene.</numerusform>
            <numerusform>%n av 3 stjerner til sammen fra alle forsøkene.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s).</source>
        <translation>
            <numerusform>Kabalen kan løses på %n trekk.</numerusform>
            <numerusform>Kabalen kan løses på %n trekk.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is shorter than this</source>
        <translation>Færre trekk er ikke mulig</translation>
    </message>
    <message>
        <source>You took {points} of {best} possible card points.</source>
        <translation>Du fikk {points} av {best} mulige kortpoeng.</translation>
    </message>
    <message>
        <source>Watch the shortest win</source>
        <translation>Se korteste løsning</translation>
    </message>
    <message>
        <source>You took {points}</source>
        <translation>Du fikk {points}</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Oppnådd</translation>
    </message>
    <message>
        <source>Not earned</source>
        <translation>Ikke oppnådd</translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 star(s).</source>
        <translation>
            <numerusform>%n av 3 stjerner.</numerusform>
            <numerusform>%n av 3 stjerner.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start of a winning streak</source>
        <translation>Starten på en seiersrekke</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Press Esc to leave full screen.</source>
        <translation>Trykk Esc for å gå ut av fullskjerm.</translation>
    </message>
    <message>
        <source>Those cards are in play in a game without help.</source>
        <translation>De kortene er i bruk i et spill uten hjelp.</translation>
    </message>
    <message>
        <source>Yes, pick it</source>
        <translation>Ja, velg kortet</translation>
    </message>
    <message>
        <source>Should a click pick the stock’s card instead of turning it?</source>
        <translation>Skal et klikk på trekkbunken velge kortet i stedet for å snu det?</translation>
    </message>
    <message>
        <source>Restarted. Undo takes you back to where you were.</source>
        <translation>Du spiller på nytt. Angre, så er du tilbake der du var.</translation>
    </message>
    <message>
        <source>The restart set the clock back, so the time is no record.</source>
        <translation>Du spilte på nytt, så tiden teller ikke som rekord.</translation>
    </message>
    <message>
        <source>Showing whether the game can be won ends {streak}.</source>
        <translation>Får du se om kabalen kan gå opp, bryter det {streak}.</translation>
    </message>
    <message>
        <source>This deal can’t be won, however it is played.</source>
        <translation>Denne kabalen kan ikke gå opp, uansett hva du gjør.</translation>
    </message>
    <message>
        <source>You cleared {cleared} of the pyramid’s {goal} cards.</source>
        <translation>Du fjernet {cleared} av de {goal} kortene i pyramiden.</translation>
    </message>
    <message>
        <source>All 52 cards cleared!</source>
        <translation>Alle 52 kort er fjernet!</translation>
    </message>
    <message>
        <source>at most {most} moves for a star</source>
        <translation>høyst {most} trekk gir stjerne</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Nære på!</translation>
    </message>
    <message numerus="yes">
        <source>Win in at most %n move(s)</source>
        <translation>
            <numerusform>Vinn på høyst %n trekk</numerusform>
            <numerusform>Vinn på høyst %n trekk</numerusform>
        </translation>
    </message>
    <message>
        <source>Win without help</source>
        <translation>Vinn uten hjelp</translation>
    </message>
    <message>
        <source>A try with help earns no stars. The stars may come from different tries.</source>
        <translation>Et forsøk med hjelp gir ingen stjerner. Du kan samle stjernene over flere forsøk.</translation>
    </message>
    <message>
        <source>A try with help earns no stars.</source>
        <translation>Et forsøk med hjelp gir ingen stjerner.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Solved at the first attempt!</source>
        <translation>Løst på første forsøk!</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Lengste rekke</translation>
    </message>
    <message>
        <source>Your results by idea</source>
        <translation>Resultater etter tema</translation>
    </message>
    <message>
        <source>Solved at the first attempt</source>
        <translation>Løst på første forsøk</translation>
    </message>
    <message>
        <source>{solved} of {tried}</source>
        <translation>{solved} av {tried}</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Løst!</translation>
    </message>
    <message>
        <source>Your level goes from {before} to {now}.</source>
        <translation>Nivået ditt går fra {before} til {now}.</translation>
    </message>
    <message>
        <source>The first attempt took your level from {before} to {now}.</source>
        <translation>Det første forsøket senket nivået ditt fra {before} til {now}.</translation>
    </message>
    <message>
        <source>Your level stays at {now}.</source>
        <translation>Nivået ditt er fortsatt {now}.</translation>
    </message>
    <message>
        <source>Only the first attempt at a new puzzle moves your level.</source>
        <translation>Bare første forsøk på en ny oppgave teller for nivået.</translation>
    </message>
    <message>
        <source>Solved in a row</source>
        <translation>Løst på rad</translation>
    </message>
    <message>
        <source>Clear a pyramid in its last round. You can see every card.</source>
        <translation>Rydd en pyramide i siste runde. Du ser alle kortene.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Oppgaver</translation>
    </message>
    <message>
        <source>Some tempting pairs lose. A move that loses is stopped and explained, and you try again. H shows the next choice that matters.</source>
        <translation>Noen fristende par fører til tap. Et slikt trekk blir stoppet og forklart, og du prøver igjen. H viser det neste valget som betyr noe.</translation>
    </message>
    <message>
        <source>The puzzles follow it, so that you solve about two in three.</source>
        <translation>Oppgavene følger nivået, slik at du løser omtrent to av tre.</translation>
    </message>
    <message>
        <source>Games that you lost come in among the puzzles, from before the losing move. A puzzle that you failed comes back later.</source>
        <translation>Spill du har tapt, dukker opp blant oppgavene, fra før trekket som tapte. En oppgave du ikke klarte, kommer igjen senere.</translation>
    </message>
    <message>
        <source>Think before you take a pair</source>
        <translation>Tenk før du tar et par</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Ditt nivå</translation>
    </message>
    <message>
        <source>Enter: see how it fails. H: show me. Esc: try again.</source>
        <translation>Enter: se hvorfor det ikke går. H: vis meg. Esc: prøv igjen.</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>På rad</translation>
    </message>
    <message>
        <source>Playing on to the next choice…</source>
        <translation>Spiller fram til neste valg …</translation>
    </message>
    <message>
        <source>The rest plays itself.</source>
        <translation>Resten går av seg selv.</translation>
    </message>
    <message>
        <source>The pyramid can still be cleared.</source>
        <translation>Pyramiden kan fortsatt ryddes.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Neste oppgave</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Vis meg</translation>
    </message>
    <message>
        <source>See how it fails</source>
        <translation>Se hvorfor det ikke går</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Forrige</translation>
    </message>
    <message>
        <source>Back to the puzzle</source>
        <translation>Tilbake til oppgaven</translation>
    </message>
    <message>
        <source>The right move: {move}.</source>
        <translation>Riktig trekk: {move}.</translation>
    </message>
    <message>
        <source>The safe moves up to here were played for you.</source>
        <translation>De trygge trekkene fram hit er gjort for deg.</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Ingen oppgaver ennå</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Oppgave</translation>
    </message>
    <message>
        <source>Puzzle at level {level}</source>
        <translation>Oppgave på nivå {level}</translation>
    </message>
    <message>
        <source>Puzzle from your own game</source>
        <translation>Oppgave fra ditt eget spill</translation>
    </message>
    <message>
        <source>Clear the pyramid. This is the last round.</source>
        <translation>Rydd pyramiden. Dette er siste runde.</translation>
    </message>
    <message>
        <source>Otherwise that attempt counts as failed.</source>
        <translation>Ellers regnes forsøket som mislykket.</translation>
    </message>
    <message>
        <source>Taking the {cards} loses.</source>
        <translation>Du taper hvis du tar {cards}.</translation>
    </message>
    <message>
        <source>However you play on, you get stuck, for instance with the {cards}.</source>
        <translation>Du står fast uansett hvordan du spiller videre, for eksempel med {cards}.</translation>
    </message>
    <message>
        <source>Then {card} needs the {partners}, but {stuck} will be in the way.</source>
        <translation>{card} må da ha {partners}, men {stuck} blir liggende i veien.</translation>
    </message>
    <message>
        <source>Then {card} needs the {partners}, but {stuck} will block the waste.</source>
        <translation>{card} må da ha {partners}, men {stuck} kommer til å sperre kastebunken.</translation>
    </message>
    <message>
        <source>If you turn now, you lose.</source>
        <translation>Du taper hvis du snur nå.</translation>
    </message>
    <message>
        <source>Every card is in sight. A wrong pair or a wrong turn loses.</source>
        <translation>Du ser alle kortene. Du taper hvis du tar feil par eller snur for tidlig.</translation>
    </message>
    <message>
        <source>This game’s own estimate, from 1 to 7, based on your first attempt at each puzzle.</source>
        <translation>Spillets eget anslag, fra 1 til 7, ut fra ditt første forsøk på hver oppgave.</translation>
    </message>
    <message>
        <source>The last partner</source>
        <translation>Den siste partneren</translation>
    </message>
    <message>
        <source>Avoid the block</source>
        <translation>Ikke lås kortene</translation>
    </message>
    <message>
        <source>Keep the partner that stops cards from waiting for each other.</source>
        <translation>Behold kortet som kan løse floken.</translation>
    </message>
    <message>
        <source>Where two cards of one rank would do, take the one that can’t wait.</source>
        <translation>Når du kan velge mellom to kort med samme verdi, tar du det som ikke kan vente.</translation>
    </message>
    <message>
        <source>Which twin?</source>
        <translation>Hvilket av de to?</translation>
    </message>
    <message>
        <source>Turn instead</source>
        <translation>Snu i stedet</translation>
    </message>
    <message>
        <source>Dig out the waste</source>
        <translation>Grav i kastebunken</translation>
    </message>
    <message>
        <source>Take the waste’s top card, to reach what lies under it.</source>
        <translation>Ta det øverste kortet i kastebunken for å nå det som ligger under.</translation>
    </message>
    <message>
        <source>&amp;Solve a puzzle</source>
        <translation>Lø&amp;s en oppgave</translation>
    </message>
    <message>
        <source>You lost a game here. Win it this time.</source>
        <translation>Her tapte du et spill. Vinn det denne gangen.</translation>
    </message>
    <message>
        <source>Your level: {level}</source>
        <translation>Ditt nivå: {level}</translation>
    </message>
    <message>
        <source>The idea: {name}.</source>
        <translation>Tema: {name}.</translation>
    </message>
    <message>
        <source>A click on the stock turns it. To pair its card, click the partner first.</source>
        <translation>Et klikk på trekkbunken snur kortet. Vil du bruke det i et par, klikker du på partneren først.</translation>
    </message>
    <message>
        <source>Your level in puzzles</source>
        <translation>Oppgavenivået ditt</translation>
    </message>
    <message>
        <source>The {card} is better used with the {other}.</source>
        <translation>Bruk heller {card} sammen med {other}.</translation>
    </message>
    <message>
        <source>Picture the table without them.</source>
        <translation>Tenk deg bordet uten dem.</translation>
    </message>
    <message numerus="yes">
        <source>To reach the {late} in the stock, you must get past the {cards}. Unless paired, the {cards} end(s) up over the {partners} in the waste.</source>
        <translation>
            <numerusform>For å nå {late} i trekkbunken må du forbi {cards}. Hvis {cards} ikke får en partner, havner kortet over {partners} i kastebunken.</numerusform>
            <numerusform>For å nå {late} i trekkbunken må du forbi {cards}. Hvis ikke alle får en partner, blir {partners} liggende begravd i kastebunken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {held} lie(s) behind the {cards}, which must go first.</source>
        <translation>
            <numerusform>{held} ligger bak {cards}, som må bort først.</numerusform>
            <numerusform>{held} ligger bak {cards}, som må bort først.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the waste, the {held} lie(s) under the {cards}, which must go first.</source>
        <translation>
            <numerusform>I kastebunken ligger {held} under {cards}, som må bort først.</numerusform>
            <numerusform>I kastebunken ligger {held} under {cards}, som må bort først.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {cards} need a partner each, but can use only the {partners}.</source>
        <translation>{cards} trenger hver sin partner, men kan bare bruke {partners}.</translation>
    </message>
    <message numerus="yes">
        <source>The {cards} lie(s) behind the {by}, so can’t be freed in time.</source>
        <translation>
            <numerusform>{cards} hjelper ikke, for kortet ligger bak {by}.</numerusform>
            <numerusform>{cards} hjelper ikke, for de ligger bak {by}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {cards} must be saved for the {by}.</source>
        <translation>{cards} må spares til {by}.</translation>
    </message>
    <message>
        <source>Now every move fails.</source>
        <translation>Nå taper du uansett hva du gjør.</translation>
    </message>
    <message>
        <source>You take the {cards}.</source>
        <translation>Du tar {cards}.</translation>
    </message>
    <message>
        <source>Suppose you turn here.</source>
        <translation>Tenk deg at du snur her.</translation>
    </message>
    <message>
        <source>Suppose you take the {cards}.</source>
        <translation>Tenk deg at du tar {cards}.</translation>
    </message>
    <message>
        <source>Here is why:</source>
        <translation>Her er grunnen:</translation>
    </message>
    <message numerus="yes">
        <source>You turn %n card(s).</source>
        <translation>
            <numerusform>Du snur ett kort.</numerusform>
            <numerusform>Du snur %n kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>So they can’t all be removed.</source>
        <translation>Dermed får du ikke bort alle.</translation>
    </message>
    <message>
        <source>Step {number} of {count}:</source>
        <translation>Steg {number} av {count}:</translation>
    </message>
    <message>
        <source>Each pair waits for another, so none of them can go first.</source>
        <translation>Parene venter på hverandre, så ingen av dem kan tas først.</translation>
    </message>
    <message>
        <source>So {stuck} stays in the way, and {card} never gets a partner.</source>
        <translation>Dermed blir {stuck} liggende i veien, og {card} får aldri noen partner.</translation>
    </message>
    <message>
        <source>Why save the {card}?</source>
        <translation>Hvorfor må {card} spares?</translation>
    </message>
    <message>
        <source>The {late} lies deeper in the stock, so you must first turn the {cards} onto the waste.</source>
        <translation>{late} ligger lenger ned i trekkbunken, så du må først snu {cards} over i kastebunken.</translation>
    </message>
    <message>
        <source>The {cards} need a partner each, and only the {partners} will do.</source>
        <translation>{cards} trenger hver sin partner, og bare {partners} kan brukes.</translation>
    </message>
    <message>
        <source>The {cards} needs the {partners}.</source>
        <translation>{cards} trenger {partners}.</translation>
    </message>
    <message>
        <source>The {cards} has no partner that it can use.</source>
        <translation>{cards} har ingen brukbar partner.</translation>
    </message>
    <message numerus="yes">
        <source>The {cards} can’t help: it must go before the {by} can be freed.</source>
        <translation>
            <numerusform>{cards} hjelper ikke, for det kortet må bort før du kommer til {by}.</numerusform>
            <numerusform>{cards} hjelper ikke, for de må bort før du kommer til {by}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {cards} can’t help: it gets trapped under {kept}, which must stay in the waste until {runner} can take it.</source>
        <translation>
            <numerusform>{cards} hjelper ikke, for kortet vil være sperret av {kept}, som må ligge i kastebunken helt til {runner} kan bruke det.</numerusform>
            <numerusform>{cards} hjelper ikke, for de vil være sperret av {kept}, som må ligge i kastebunken helt til {runner} kan bruke det.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {cards} lie(s) in the waste too, and two cards there can’t be paired.</source>
        <translation>
            <numerusform>{cards} ligger også i kastebunken, og du kan ikke ta to kort derfra som par.</numerusform>
            <numerusform>{cards} ligger også i kastebunken, og du kan ikke ta to kort derfra som par.</numerusform>
        </translation>
    </message>
    <message>
        <source>So it is too soon to turn. Work towards taking the {cards}.</source>
        <translation>Det er altså for tidlig å snu. Sikt mot å ta {cards}.</translation>
    </message>
    <message>
        <source>So it is too soon to turn. Take the {cards} instead.</source>
        <translation>Det er altså for tidlig å snu. Ta heller {cards}.</translation>
    </message>
    <message>
        <source>Your move used up the {card}. Keep it for the {other}.</source>
        <translation>Du brukte opp {card}. Behold det kortet til {other}.</translation>
    </message>
    <message>
        <source>This way, you end up stuck with the {cards}.</source>
        <translation>Spiller du dette ferdig, blir du sittende igjen med {cards}.</translation>
    </message>
    <message>
        <source>Here is how it can go.</source>
        <translation>Slik kan det gå.</translation>
    </message>
    <message>
        <source>So you try another way.</source>
        <translation>Da prøver du noe annet.</translation>
    </message>
    <message>
        <source>It would put the {cards} on the waste, with this result:</source>
        <translation>Da havner {cards} i kastebunken, og det går slik:</translation>
    </message>
    <message>
        <source>This attempt counts as failed, but you can play it out.</source>
        <translation>Forsøket regnes som mislykket, men du kan spille det ferdig.</translation>
    </message>
    <message>
        <source>Keep a card that is the only partner left for another.</source>
        <translation>Ikke bruk opp den eneste partneren et annet kort har igjen.</translation>
    </message>
    <message>
        <source>Let a pair go by when one of its cards does more good later.</source>
        <translation>La et par ligge når et av kortene gjør mer nytte senere.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Stasjon</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mappe</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Ukjent</translation>
    </message>
</context>
<context>
    <name>QComboBox</name>
    <message>
        <source>Open the combo box selection popup</source>
        <translation>Åpne listen</translation>
    </message>
</context>
<context>
    <name>QDialogButtonBox</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Se i:</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Se i:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;navn:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Filtype:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Fil&amp;type:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Åpne</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lagre</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Velg</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Lagre som</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Gå tilbake</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Fram</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Gå fram</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Mappen over</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Gå til mappen over</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Lag en ny mappe</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Lag en ny mappe</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Vis som liste</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Vis detaljer</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Sidefelt</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Steder og bokmerker</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Filer</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Gi nytt navn</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Slett</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Vis s&amp;kjulte filer</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>&amp;Ny mappe</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Ny mappe</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Vis </translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Nylige steder</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Alle filer (*)</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finnes allerede.
Vil du erstatte den?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Fant ikke filen.
Se etter at navnet er riktig.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Fant ikke mappen.
Se etter at navnet er riktig.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>«%1» er skrivebeskyttet.
Vil du slette den likevel?</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Vil du slette «%1»?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Kunne ikke slette mappen.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Størrelse</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Endret</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Datamaskin</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Min datamaskin</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lagre</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Avbryt</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Lukk</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lim inn</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Merk alt</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Show Details...</source>
        <translation>Vis detaljer&#xa0;…</translation>
    </message>
    <message>
        <source>Hide Details...</source>
        <translation>Skjul detaljer</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nei</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Rull hit</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Helt til venstre</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Øverst</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Helt til høyre</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Nederst</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Én side til venstre</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Én side opp</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Én side til høyre</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Én side ned</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Rull til venstre</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Rull opp</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Rull til høyre</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Rull ned</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Skift</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellomrom</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Ins</source>
        <translation>Insert</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Venstre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Høyre</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Opp</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ned</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ny</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klipp ut</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gjør om</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hjelp</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Avslutt</translation>
    </message>
</context>
<context>
    <name>QTabBar</name>
    <message>
        <source>Scroll Left</source>
        <translation>Rull til venstre</translation>
    </message>
    <message>
        <source>Scroll Right</source>
        <translation>Rull til høyre</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopier</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Kopier l&amp;enken</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lim inn</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Merk alt</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>The {cards} has no partner left.</source>
        <translation>{cards} har ingen partner igjen.</translation>
    </message>
    <message>
        <source>The {cards} must share the {partners}</source>
        <translation>{cards} må dele på {partners}</translation>
    </message>
    <message numerus="yes">
        <source>but the {held} lie(s) behind the {covers}</source>
        <translation>
            <numerusform>men {held} ligger bak {covers}</numerusform>
            <numerusform>men {held} ligger bak {covers}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} or {last}</source>
        <translation>{cards} eller {last}</translation>
    </message>
    <message>
        <source>aces, 2s, 3s, 4s, 5s, 6s, 7s, 8s, 9s, 10s, jacks, queens</source>
        <translation>essene, toerne, treerne, firerne, femmerne, sekserne, sjuerne, åtterne, nierne, tierne, knektene, damene</translation>
    </message>
    <message>
        <source>three {rank}</source>
        <translation>de tre {rank}</translation>
    </message>
    <message>
        <source>four {rank}</source>
        <translation>de fire {rank}</translation>
    </message>
    <message>
        <source>The {cards} have only the {partners} to share.</source>
        <translation>{cards} har bare {partners} på deling.</translation>
    </message>
    <message>
        <source>The {cards} needs the {partners}</source>
        <translation>{cards} trenger {partners}</translation>
    </message>
    <message>
        <source>The {cards} and its partners are all in the waste, and this is the last round.</source>
        <translation>Både {cards} og partnerne ligger i kastebunken, og dette er siste runde.</translation>
    </message>
    <message numerus="yes">
        <source>which lie(s) behind the {covers}</source>
        <translation>
            <numerusform>som ligger bak {covers}</numerusform>
            <numerusform>som ligger bak {covers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>but lie(s) behind the {covers}</source>
        <translation>
            <numerusform>men ligger selv bak {covers}</numerusform>
            <numerusform>men ligger selv bak {covers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and the {held} lie(s) behind the {covers}</source>
        <translation>
            <numerusform>og {held} ligger bak {covers}</numerusform>
            <numerusform>og {held} ligger bak {covers}</numerusform>
        </translation>
    </message>
    <message>
        <source>the {card}</source>
        <translation>{card}</translation>
    </message>
    <message>
        <source>one of the {rank}</source>
        <translation>en av {rank}</translation>
    </message>
    <message>
        <source>one of the aces</source>
        <translation>et av essene</translation>
    </message>
    <message>
        <source>The {cards} can’t be paired: it lies behind the {in_front}, and in front of the {behind}.</source>
        <translation>{cards} får ingen partner, for kortet ligger bak {in_front} og foran {behind}.</translation>
    </message>
    <message numerus="yes">
        <source>The {cards} can’t be paired: the {behind} lie(s) behind it.</source>
        <translation>
            <numerusform>{cards} får ingen partner, for {behind} ligger bak den.</numerusform>
            <numerusform>{cards} får ingen partner, for {behind} ligger bak den.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {cards} can’t be paired: it lies behind the {in_front}, which must go first.</source>
        <translation>{cards} får ingen partner, for {in_front} må bort før kortet blir fritt.</translation>
    </message>
    <message>
        <source>One of the {cards} is stuck without the {buried}, buried in the waste, and this is the last round.</source>
        <translation>Du får ikke bort både {cards} uten {buried}, som er begravd i kastebunken, og dette er siste runde.</translation>
    </message>
    <message numerus="yes">
        <source>The {cards} lie(s) in the way, with no partner left.</source>
        <translation>
            <numerusform>{cards} ligger i veien og har ingen partner igjen.</numerusform>
            <numerusform>{cards} ligger i veien og har ingen partnere igjen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing can be taken now.</source>
        <translation>Det er ingenting å ta nå.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Da går kabalen opp.</translation>
    </message>
    <message>
        <source>That frees the {cards}.</source>
        <translation>Det frigjør {cards}.</translation>
    </message>
    <message>
        <source>That uncovers the {cards} in the waste.</source>
        <translation>Da kommer {cards} fram i kastebunken.</translation>
    </message>
    <message>
        <source>A king goes alone, and is always safe to take.</source>
        <translation>En konge går alene, og er alltid trygg å ta.</translation>
    </message>
    <message>
        <source>The game can be won without those two.</source>
        <translation>Kabalen kan gå opp uten de to.</translation>
    </message>
    <message>
        <source>Taking {pair} would leave the {cards} without a partner.</source>
        <translation>Tar du {pair}, står {cards} uten partner.</translation>
    </message>
    <message>
        <source>Taking {pair} would leave the {cards} short of partners.</source>
        <translation>Tar du {pair}, får {cards} for få partnere.</translation>
    </message>
    <message>
        <source>Taking {pair} would lose.</source>
        <translation>Tar du {pair}, taper du.</translation>
    </message>
    <message>
        <source>No short reason: every way on was tried, and none wins.</source>
        <translation>Det finnes ingen enkel forklaring, men alle muligheter er prøvd, og ingen fører fram.</translation>
    </message>
    <message numerus="yes">
        <source>The {cards} lie(s) in the way, and need(s) the {partners}, out of reach.</source>
        <translation>
            <numerusform>{cards} ligger i veien, og blir aldri fri samtidig med {partners}, som kunne tatt den.</numerusform>
            <numerusform>{cards} ligger i veien. De passer med {partners}, men du får ikke bort alle i tide.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking {pair} would lose, but there is no short reason.</source>
        <translation>Tar du {pair}, taper du, men det finnes ingen enkel forklaring.</translation>
    </message>
    <message>
        <source>That helps to free the {cards}.</source>
        <translation>Da er du nærmere å få fri {cards}.</translation>
    </message>
    <message>
        <source>No other partner is left.</source>
        <translation>Det er ingen andre partnere igjen.</translation>
    </message>
    <message>
        <source>The {cards} needs the {buried}, buried in the waste, and this is the last round.</source>
        <translation>{cards} trenger {buried}, som er begravd i kastebunken, og dette er siste runde.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Reviewing…</source>
        <translation>Analyserer&#xa0;…</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Hvorfor?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Back to that move</source>
        <translation>Tilbake til trekket</translation>
    </message>
    <message>
        <source>Show what follows</source>
        <translation>Vis hva som skjer</translation>
    </message>
    <message>
        <source>The review was stopped.</source>
        <translation>Analysen ble stoppet.</translation>
    </message>
    <message>
        <source>Well played: no move let the win slip.</source>
        <translation>Godt spilt! Du gjorde ingen avgjørende feil.</translation>
    </message>
    <message>
        <source>The last position can still be won.</source>
        <translation>Kabalen kan fortsatt gå opp.</translation>
    </message>
    <message>
        <source>The review could not settle this game.</source>
        <translation>Analysen fant ikke noe sikkert svar for dette spillet.</translation>
    </message>
    <message>
        <source>A mistake in move {number} lost the game.</source>
        <translation>En feil i trekk {number} kostet deg seieren.</translation>
    </message>
    <message>
        <source>The game was lost in move {number}.</source>
        <translation>Seieren glapp i trekk {number}.</translation>
    </message>
    <message>
        <source>The {cards} needed the {partner}.</source>
        <translation>{cards} trengte {partner}.</translation>
    </message>
    <message>
        <source>The {partner} was {only} that the {cards} could use.</source>
        <translation>{partner} var {only} {cards} kunne bruke.</translation>
    </message>
    <message>
        <source>the only ace, the only 2, the only 3, the only 4, the only 5, the only 6, the only 7, the only 8, the only 9, the only 10, the only jack, the only queen</source>
        <translation>det eneste esset, den eneste toeren, den eneste treeren, den eneste fireren, den eneste femmeren, den eneste sekseren, den eneste sjueren, den eneste åtteren, den eneste nieren, den eneste tieren, den eneste knekten, den eneste damen</translation>
    </message>
    <message>
        <source>You had already seen all of the stock.</source>
        <translation>Du hadde allerede sett hele trekkbunken.</translation>
    </message>
    <message numerus="yes">
        <source>You had not yet seen %n card(s).</source>
        <translation>
            <numerusform>Du hadde ennå ikke sett %n av kortene.</numerusform>
            <numerusform>Du hadde ennå ikke sett %n av kortene.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal slipped away in move {number}.</source>
        <translation>Målet glapp i trekk {number}.</translation>
    </message>
    <message>
        <source>One way that the game can go on from that move…</source>
        <translation>Slik kan det gå videre etter trekket …</translation>
    </message>
    <message>
        <source>Here it stops: nothing more can be taken.</source>
        <translation>Her stopper det: Ingen flere kort kan tas.</translation>
    </message>
    <message>
        <source>You turned the stock.</source>
        <translation>Du snudde et kort.</translation>
    </message>
    <message>
        <source>You started the next round.</source>
        <translation>Du startet en ny runde.</translation>
    </message>
    <message>
        <source>You took {pair}.</source>
        <translation>Du tok {pair}.</translation>
    </message>
    <message>
        <source>Possible partner</source>
        <translation>Mulig partner</translation>
    </message>
    <message>
        <source>Partner out of reach</source>
        <translation>Partner utenfor rekkevidde</translation>
    </message>
    <message>
        <source>You could still have won by turning the stock instead.</source>
        <translation>Du kunne ha vunnet ved å snu et kort i stedet.</translation>
    </message>
    <message>
        <source>You could still have won by starting the next round instead.</source>
        <translation>Du kunne ha vunnet ved å starte en ny runde i stedet.</translation>
    </message>
    <message>
        <source>You could still have won by taking {pair} instead.</source>
        <translation>Du kunne ha vunnet ved å ta {pair} i stedet.</translation>
    </message>
    <message>
        <source>It wasn’t bad luck: your move loses however the stock lies.</source>
        <translation>Det var ikke uflaks: Du taper med dette trekket uansett hvordan trekkbunken ligger.</translation>
    </message>
    <message>
        <source>Checking whether you could have known…</source>
        <translation>Undersøker om du kunne ha visst det …</translation>
    </message>
    <message>
        <source>The difference is too small to call it a mistake.</source>
        <translation>Forskjellen er for liten til å kalle det en feil.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <translation>Denne kabalen kunne ikke gå opp, uansett hva du gjorde.</translation>
    </message>
    <message>
        <source>Bad luck: the game slipped away in move {number}.</source>
        <translation>Uflaks: Seieren glapp i trekk {number}.</translation>
    </message>
    <message>
        <source>Your move kept the game winnable in {played} of their possible orders; the best other move ({move}) in {best}.</source>
        <translation>De kunne ha ligget i mange rekkefølger. Med ditt trekk kan kabalen gå opp i {played} av dem, og med det beste alternativet ({move}) i {best}.</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>No speakers or headphones were found.</source>
        <translation>Fant ingen høyttalere eller hodetelefoner.</translation>
    </message>
    <message>
        <source>The sound library miniaudio is missing, or can’t be loaded.</source>
        <translation>Lydbiblioteket miniaudio mangler eller kan ikke lastes inn.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Undone: {move}.</source>
        <translation>Angret: {move}.</translation>
    </message>
    <message>
        <source>Back at move {number}.</source>
        <translation>Tilbake ved trekk {number}.</translation>
    </message>
    <message>
        <source>Removed {cards}.</source>
        <translation>Fjernet {cards}.</translation>
    </message>
    <message>
        <source>Now free: {cards}.</source>
        <translation>Fritt nå: {cards}.</translation>
    </message>
    <message>
        <source>Row {row}: {cards}.</source>
        <translation>Rad {row}: {cards}.</translation>
    </message>
    <message>
        <source>{rank}: {pyramid} in the pyramid, {piles} in the piles.</source>
        <translation>{rank}: {pyramid} i pyramiden, {piles} i bunkene.</translation>
    </message>
    <message>
        <source>Cards left.</source>
        <translation>Kort som er igjen.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <translation>
            <numerusform>%n usett</numerusform>
            <numerusform>%n usette</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock, from the top: {stock}. Waste, from the bottom: {waste}.</source>
        <translation>Trekkbunken ovenfra: {stock}. Kastebunken nedenfra: {waste}.</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>tomt</translation>
    </message>
    <message>
        <source>{card} (free)</source>
        <translation>{card} (fritt)</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>tom</translation>
    </message>
    <message>
        <source>Waste: {top}.</source>
        <translation>Kastebunke: {top}.</translation>
    </message>
    <message>
        <source>Stock: {top}.</source>
        <translation>Trekkbunke: {top}.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Valgt</translation>
    </message>
    <message>
        <source>Free, on top of the stock</source>
        <translation>Fritt, øverst i trekkbunken</translation>
    </message>
    <message>
        <source>Free, on top of the waste</source>
        <translation>Fritt, øverst i kastebunken</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Fjernet</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Fritt</translation>
    </message>
    <message>
        <source>{state}, row {row}</source>
        <translation>{state}, rad {row}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Kastebunke</translation>
    </message>
    <message>
        <source>Removed cards</source>
        <translation>Fjernede kort</translation>
    </message>
    <message>
        <source>Press to turn a card</source>
        <translation>Trykk for å snu et kort</translation>
    </message>
    <message>
        <source>Press to start the next round</source>
        <translation>Trykk for å starte neste runde</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Trekkbunke</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Kortbord</translation>
    </message>
    <message>
        <source>Selected {card}.</source>
        <translation>Valgt: {card}.</translation>
    </message>
    <message>
        <source>{covered}, and pairs with it</source>
        <translation>{covered}, og kan danne par med det</translation>
    </message>
    <message>
        <source>R reads out the cards.</source>
        <translation>R leser opp kortene.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>&amp;Back up…</source>
        <translation>T&amp;a sikkerhetskopi&#xa0;…</translation>
    </message>
    <message>
        <source>R&amp;estore…</source>
        <translation>&amp;Gjenopprett&#xa0;…</translation>
    </message>
    <message>
        <source>Reset st&amp;atistics…</source>
        <translation>&amp;Nullstill statistikken&#xa0;…</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Ta sikkerhetskopi</translation>
    </message>
    <message>
        <source>The backup could not be made.</source>
        <translation>Sikkerhetskopien kunne ikke lagres.</translation>
    </message>
    <message>
        <source>Your games are backed up.</source>
        <translation>Sikkerhetskopien er lagret.</translation>
    </message>
    <message>
        <source>Backing up your games…</source>
        <translation>Sikkerhetskopierer spillene dine …</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Gjenopprett fra sikkerhetskopi</translation>
    </message>
    <message>
        <source>Every finished game is removed from the statistics and the history. You also lose all stars and medals, the days in a row, your way along the Nile, your marathons and your puzzle level.

A copy is kept in {folder}, unless you erase every copy too.</source>
        <translation>Alle ferdige spill fjernes fra statistikken og historikken. Du mister også alle stjerner og medaljer, dagene på rad, det du har oppnådd på reisen, maratonresultatene og oppgavenivået ditt.

En kopi blir liggende i {folder}, med mindre du også sletter alle kopier.</translation>
    </message>
    <message>
        <source>“{name}” could not be restored.</source>
        <translation>Kunne ikke gjenopprette fra «{name}».</translation>
    </message>
    <message>
        <source>Restoring your games…</source>
        <translation>Gjenoppretter spillene dine …</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) added.</source>
        <translation>
            <numerusform>%Ln spill ble lagt til.</numerusform>
            <numerusform>%Ln spill ble lagt til.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup holds no new games.</source>
        <translation>Sikkerhetskopien har ingen nye spill.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already here.</source>
        <translation>
            <numerusform>%Ln spill var her fra før.</numerusform>
            <numerusform>%Ln spill var her fra før.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>%Ln spill kunne ikke leses.</numerusform>
            <numerusform>%Ln spill kunne ikke leses.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the statistics?</source>
        <translation>Vil du nullstille statistikken?</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Nullstill</translation>
    </message>
    <message>
        <source>&amp;Keep my games</source>
        <translation>&amp;Behold spillene</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>Statistikken kunne ikke nullstilles.</translation>
    </message>
    <message>
        <source>A backup can hold at most {games} games and {size} MB.</source>
        <translation>En sikkerhetskopi kan ha høyst {games} spill og være på høyst {size} MB.</translation>
    </message>
    <message>
        <source>Pyramide is using that file. Choose another.</source>
        <translation>Pyramide bruker den filen. Velg en annen.</translation>
    </message>
    <message>
        <source>To get your games back, restore this backup:</source>
        <translation>Vil du ha spillene tilbake, kan du gjenopprette fra denne sikkerhetskopien:</translation>
    </message>
    <message>
        <source>Your d&amp;ata</source>
        <translation>Dine d&amp;ata</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <translation>Statistikken er nullstilt.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ingenting er endret.</translation>
    </message>
    <message>
        <source>Backups (*.sqlite)</source>
        <translation>Sikkerhetskopier (*.sqlite)</translation>
    </message>
    <message>
        <source>The disk may be full, or the file locked or read-only.</source>
        <translation>Disken kan være full, eller filen kan være låst eller skrivebeskyttet.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Filen kan ikke leses.</translation>
    </message>
    <message>
        <source>The file is not a Pyramide backup.</source>
        <translation>Filen er ikke en sikkerhetskopi fra Pyramide.</translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>Sikkerhetskopien er skadet.</translation>
    </message>
    <message>
        <source>The backup is from a newer version of Pyramide, so update the game first.</source>
        <translation>Sikkerhetskopien er fra en nyere versjon av Pyramide, så du må oppdatere spillet først.</translation>
    </message>
    <message>
        <source>Earlier months</source>
        <translation>Tidligere måneder</translation>
    </message>
    <message>
        <source>Later months</source>
        <translation>Senere måneder</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) played</source>
        <translation>
            <numerusform>%Ln spilledag</numerusform>
            <numerusform>%Ln spilledager</numerusform>
        </translation>
    </message>
    <message>
        <source>The arrow keys read each value.</source>
        <translation>Bruk piltastene for å lese hver verdi.</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>&amp;Oversikt</translation>
    </message>
    <message>
        <source>&amp;Calendar</source>
        <translation>Kal&amp;ender</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>&amp;Ti på topp</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistikk</translation>
    </message>
    <message>
        <source>Finish an ordinary game, and your streaks, records and charts begin to grow.
Played on another computer? Restore a backup under Your data.</source>
        <translation>Fullfør et vanlig spill, så kommer tallene dine her.
Har du spilt på en annen maskin? Gjenopprett en sikkerhetskopi under «Dine data».</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>&amp;Feil</translation>
    </message>
    <message>
        <source>Your first streak starts here</source>
        <translation>Her begynner din første seiersrekke</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Begynn å spille</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>H&amp;istorikk</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Ingen spill passer</translation>
    </message>
    <message>
        <source>None of your games fits all of these filters.</source>
        <translation>Ingen av spillene dine passer til alle filtrene du har valgt.</translation>
    </message>
    <message>
        <source>Show a&amp;ll games</source>
        <translation>&amp;Vis alle spill</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regler</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>Fi&amp;lter</translation>
    </message>
    <message>
        <source>All rule sets</source>
        <translation>Alle regelsett</translation>
    </message>
    <message>
        <source>&amp;Deals</source>
        <translation>&amp;Kabaler</translation>
    </message>
    <message>
        <source>All deals</source>
        <translation>Alle kabaler</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>&amp;Periode</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>Spill&amp;måte</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Alle spillmåter</translation>
    </message>
    <message>
        <source>Res&amp;ult</source>
        <translation>Res&amp;ultat</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Without &amp;help only</source>
        <translation>Bare uten &amp;hjelp</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>I dag</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Siste 7 dager</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Siste 30 dager</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>I år</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln spill</numerusform>
            <numerusform>%Ln spill</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln seier</numerusform>
            <numerusform>%Ln seire</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vunnet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tapt</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Spilledager</translation>
    </message>
    <message>
        <source>{first} to {last}. Days played: {days}.</source>
        <translation>{first} til {last}. Spilledager: {days}.</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>Vant {won} av {played}</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>Ingen spill</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Seiersprosent</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Antall spill</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Antall seire</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Samlet spilletid</translation>
    </message>
    <message>
        <source>Each point covers all games until then</source>
        <translation>Hvert punkt viser andelen seire så langt</translation>
    </message>
    <message numerus="yes">
        <source>Each point looks back over %Ln game(s)</source>
        <translation>
            <numerusform>Hvert punkt gjelder siste spill</numerusform>
            <numerusform>Hvert punkt gjelder de siste %Ln spillene</numerusform>
        </translation>
    </message>
    <message>
        <source>Records without help: {rules}</source>
        <translation>Rekorder uten hjelp: {rules}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln gang</numerusform>
            <numerusform>%Ln ganger</numerusform>
        </translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Seiersprosent over tid</translation>
    </message>
    <message>
        <source>From {first} to {last}; lowest {low}, highest {high}.</source>
        <translation>Fra {first} til {last}, lavest {low} og høyest {high}.</translation>
    </message>
    <message>
        <source>Streaks over time</source>
        <translation>Seiersrekker over tid</translation>
    </message>
    <message>
        <source>At most {wins} and {losses}.</source>
        <translation>På det meste {wins} og {losses}.</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>Tid per seier</translation>
    </message>
    <message>
        <source>No wins to show yet.</source>
        <translation>Ingen seire å vise ennå.</translation>
    </message>
    <message>
        <source>Most often {times}.</source>
        <translation>Oftest {times}.</translation>
    </message>
    <message>
        <source>{rate}: won {won} of {played}</source>
        <translation>{rate}: vant {won} av {played}</translation>
    </message>
    <message>
        <source>Up to game {number}, {date}</source>
        <translation>Til og med spill nr. {number}, {date}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loss(es) in a row</source>
        <translation>
            <numerusform>%Ln tap på rad</numerusform>
            <numerusform>%Ln tap på rad</numerusform>
        </translation>
    </message>
    <message>
        <source>{time} or more</source>
        <translation>{time} eller mer</translation>
    </message>
    <message>
        <source>Longest: {wins}</source>
        <translation>Lengste: {wins}</translation>
    </message>
    <message>
        <source>Space shows this streak on the table.</source>
        <translation>Mellomrom viser denne seiersrekken på bordet.</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>De siste spillene</translation>
    </message>
    <message>
        <source>Newest first: {results}.</source>
        <translation>Nyeste først: {results}.</translation>
    </message>
    <message>
        <source>Your next win starts a streak</source>
        <translation>Neste seier starter en ny rekke</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more to beat your record</source>
        <translation>
            <numerusform>%Ln seier til, så slår du rekorden</numerusform>
            <numerusform>%Ln seire til, så slår du rekorden</numerusform>
        </translation>
    </message>
    <message>
        <source>Your longest streak so far</source>
        <translation>Din lengste seiersrekke hittil</translation>
    </message>
    <message numerus="yes">
        <source>Lost with %Ln card(s) left</source>
        <translation>
            <numerusform>Tapt med %Ln kort igjen</numerusform>
            <numerusform>Tapt med %Ln kort igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>Number of wins, by time on the clock</source>
        <translation>Antall seire, fordelt på tid</translation>
    </message>
    <message>
        <source>Wins in a row above the line, losses below</source>
        <translation>Over streken: seire på rad. Under: tap på rad</translation>
    </message>
    <message>
        <source>&amp;Graphs</source>
        <translation>&amp;Grafer</translation>
    </message>
    <message>
        <source>Average score, {scoring}</source>
        <translation>Poengsnitt, {scoring}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) without help</source>
        <translation>
            <numerusform>%Ln seier uten hjelp</numerusform>
            <numerusform>%Ln seire uten hjelp</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest of each stretch: wins above, losses below</source>
        <translation>Lengste rekke i hver periode: seire over streken, tap under</translation>
    </message>
    <message>
        <source>Average time</source>
        <translation>Snittid</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>ingen ennå</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Uten hjelp</translation>
    </message>
    <message>
        <source>&amp;Erase every copy too, for good</source>
        <translation>&amp;Slett også alle kopier for godt</translation>
    </message>
    <message>
        <source>Every copy that Pyramide had made is erased.</source>
        <translation>Alle kopier som Pyramide hadde laget, er slettet.</translation>
    </message>
    <message>
        <source>Not every copy could be erased.</source>
        <translation>Ikke alle kopiene kunne slettes.</translation>
    </message>
    <message>
        <source>Resetting the statistics…</source>
        <translation>Nullstiller statistikken …</translation>
    </message>
    <message numerus="yes">
        <source>Your history lacks %Ln of them.</source>
        <translation>
            <numerusform>Historikken din mangler %Ln spill fra den.</numerusform>
            <numerusform>Historikken din mangler %Ln av dem.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is a backup, and not a single game.</source>
        <translation>Filen er en sikkerhetskopi, ikke et enkelt spill.</translation>
    </message>
    <message>
        <source>&amp;Add the games</source>
        <translation>&amp;Legg til spillene</translation>
    </message>
    <message>
        <source>&amp;Leave them out</source>
        <translation>&amp;Ikke legg til</translation>
    </message>
    <message>
        <source>All but puzzles</source>
        <translation>Alle unntatt oppgaver</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <translation>Lengste seiersrekke</translation>
    </message>
    <message>
        <source>Longest losing streak</source>
        <translation>Lengste tapsrekke</translation>
    </message>
    <message>
        <source>The table shows the streak that you choose here.</source>
        <translation>Rekken du velger her, vises på bordet.</translation>
    </message>
    <message>
        <source>It may be from another computer.</source>
        <translation>Den kan være fra en annen datamaskin.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Fra starten av</translation>
    </message>
    <message numerus="yes">
        <source>It is in the data folder, with %Ln game(s).</source>
        <translation>
            <numerusform>Filen ligger i datamappen og inneholder %Ln spill.</numerusform>
            <numerusform>Filen ligger i datamappen og inneholder %Ln spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the games in “{name}” to your statistics?</source>
        <translation>Vil du ta med spillene fra «{name}» i statistikken din?</translation>
    </message>
    <message>
        <source>Your streaks and records may change. A backup is made first, and kept.</source>
        <translation>Seiersrekkene og rekordene dine kan endre seg. Det lagres en sikkerhetskopi først.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) without help or restart</source>
        <translation>
            <numerusform>%Ln seier uten hjelp og uten å spille på nytt</numerusform>
            <numerusform>%Ln seire uten hjelp og uten å spille på nytt</numerusform>
        </translation>
    </message>
    <message>
        <source>Without help or restart</source>
        <translation>Uten hjelp, ikke spilt på nytt</translation>
    </message>
    <message>
        <source>You can also add them later, with Restore in Statistics.</source>
        <translation>Du kan også legge dem til senere, med «Gjenopprett» under «Dine data» i Statistikk.</translation>
    </message>
    <message>
        <source>Your ten best results gather here.</source>
        <translation>Her samles de ti beste resultatene dine.</translation>
    </message>
    <message>
        <source>Giving up a game that you have begun is a loss.</source>
        <translation>Gir du opp et spill du har begynt på, teller det som tap.</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>The last game could not be read, so here is a new one.</source>
        <translation>Det forrige spillet kunne ikke leses, så her er et nytt.</translation>
    </message>
    <message>
        <source>Your statistics are from a newer version of Pyramide.</source>
        <translation>Statistikken din er fra en nyere versjon av Pyramide.</translation>
    </message>
    <message>
        <source>They have been left untouched. You can play, but nothing will be saved until you install the newer version.</source>
        <translation>Den er ikke rørt. Du kan spille, men ingenting blir lagret før du installerer den nyere versjonen.</translation>
    </message>
    <message>
        <source>Everything has been saved now.</source>
        <translation>Nå er alt lagret.</translation>
    </message>
    <message numerus="yes">
        <source>The history now has %Ln game(s).</source>
        <translation>
            <numerusform>Historikken har nå %Ln spill.</numerusform>
            <numerusform>Historikken har nå %Ln spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Vil du avslutte uten å lagre?</translation>
    </message>
    <message>
        <source>Pyramide still can’t save, so your latest play will be lost.</source>
        <translation>Pyramide får fortsatt ikke lagret, så det siste du har spilt, går tapt.</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>&amp;Avslutt likevel</translation>
    </message>
    <message>
        <source>The game in progress was already finished, and is in the history.</source>
        <translation>Spillet som var i gang, var allerede ferdigspilt og ligger i historikken.</translation>
    </message>
    <message>
        <source>The file with your statistics was damaged.</source>
        <translation>Filen med statistikken din var skadet.</translation>
    </message>
    <message>
        <source>The file with your statistics was missing.</source>
        <translation>Filen med statistikken din var borte.</translation>
    </message>
    <message>
        <source>The file with your statistics was out of date.</source>
        <translation>Filen med statistikken din var utdatert.</translation>
    </message>
    <message>
        <source>Every game in the automatic backups is back.</source>
        <translation>Alle spill i de automatiske sikkerhetskopiene er hentet tilbake.</translation>
    </message>
    <message>
        <source>Your games are saved, but no backup can be made: the disk may be full.</source>
        <translation>Spillene dine lagres, men det går ikke å ta sikkerhetskopi. Disken kan være full.</translation>
    </message>
    <message>
        <source>Pyramide can’t save: the disk may be full or read-only. Play on, and it will save when it can.</source>
        <translation>Pyramide får ikke lagret. Disken kan være full eller skrivebeskyttet. Bare spill videre, så lagres alt så snart det lar seg gjøre.</translation>
    </message>
    <message>
        <source>The damaged file has been set aside as:</source>
        <translation>Den skadede filen er tatt vare på her:</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Waste</source>
        <translation>Kastebunke</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Fjernede kort</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Ta paret</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Snu</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Ny runde</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>Stock, top first</source>
        <translation>Trekkbunken (øverste først)</translation>
    </message>
    <message>
        <source>Waste, top last</source>
        <translation>Kastebunken (øverste sist)</translation>
    </message>
    <message>
        <source>No such card is free</source>
        <translation>Ingen slike kort er frie</translation>
    </message>
    <message>
        <source>Enter takes this one. The same key again picks the next.</source>
        <translation>Enter tar dette kortet. Samme tast igjen velger det neste.</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>It was written by a newer version of Pyramide.</source>
        <translation>Den er skrevet av en nyere versjon av Pyramide.</translation>
    </message>
    <message>
        <source>It can’t be read. If it is damaged, the game will mend it.</source>
        <translation>Den kan ikke leses. Er den skadet, reparerer spillet den.</translation>
    </message>
    <message>
        <source>In play in round {round}, with {points} points. Legal moves: {moves}</source>
        <translation>I gang i runde {round}, med {points} poeng. Lovlige trekk: {moves}</translation>
    </message>
    <message>
        <source>the stock is listed bottom first</source>
        <translation>trekkbunken står med nederste kort først</translation>
    </message>
    <message>
        <source>win in the fewest moves</source>
        <translation>vinn på færrest mulige trekk</translation>
    </message>
    <message>
        <source>Stuck in round {round}, with {points} points.</source>
        <translation>Står fast i runde {round}, med {points} poeng.</translation>
    </message>
    <message>
        <source>Won in round {round}, with {points} points.</source>
        <translation>Vunnet i runde {round}, med {points} poeng.</translation>
    </message>
    <message>
        <source>Already won.</source>
        <translation>Allerede vunnet.</translation>
    </message>
    <message>
        <source>Can be won: {moves}</source>
        <translation>Kan gå opp: {moves}</translation>
    </message>
    <message>
        <source>Can’t be won.</source>
        <translation>Kan ikke gå opp.</translation>
    </message>
    <message>
        <source>Played:</source>
        <translation>Spilt:</translation>
    </message>
    <message>
        <source>Won:</source>
        <translation>Vunnet:</translation>
    </message>
    <message>
        <source>Longest winning streak:</source>
        <translation>Lengste seiersrekke:</translation>
    </message>
    <message>
        <source>Current unaided streak:</source>
        <translation>Nåværende rekke uten hjelp:</translation>
    </message>
    <message>
        <source>Longest unaided streak:</source>
        <translation>Lengste rekke uten hjelp:</translation>
    </message>
    <message>
        <source>Current clean streak:</source>
        <translation>Nåværende rekke med rene seire:</translation>
    </message>
    <message>
        <source>Longest clean streak:</source>
        <translation>Lengste rekke med rene seire:</translation>
    </message>
    <message>
        <source>Stars of daily deals:</source>
        <translation>Stjerner fra dagens kabal:</translation>
    </message>
    <message>
        <source>Stars of the journey:</source>
        <translation>Stjerner fra reisen:</translation>
    </message>
    <message>
        <source>Moves in the game on the table:</source>
        <translation>Trekk i spillet på bordet:</translation>
    </message>
    <message>
        <source>Top score, timed and standard, {rules}:</source>
        <translation>Poengrekord, tidsstyrt og standard, {rules}:</translation>
    </message>
    <message>
        <source>Pyramid solitaire.</source>
        <translation>Pyramidekabal.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FIL</translation>
    </message>
    <message>
        <source>a game file to open</source>
        <translation>en spillfil som skal åpnes</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NUMMER</translation>
    </message>
    <message>
        <source>the number of a deal to play</source>
        <translation>nummeret på kabalen du vil spille</translation>
    </message>
    <message>
        <source>The system library {name} is missing. Install it with your package manager.</source>
        <translation>Systembiblioteket {name} mangler. Installer det med pakkebehandleren din.</translation>
    </message>
    <message>
        <source>The display {name} can’t be opened.</source>
        <translation>Får ikke åpnet skjermen {name}.</translation>
    </message>
    <message>
        <source>Pyramide can’t start.</source>
        <translation>Pyramide kan ikke starte.</translation>
    </message>
    <message>
        <source>Norwegian Bokmål (nb) or English (en), for this run</source>
        <translation>bokmål (nb) eller engelsk (en), bare denne gangen</translation>
    </message>
    <message>
        <source>print one JSON object a line</source>
        <translation>skriv ett JSON-objekt per linje</translation>
    </message>
    <message>
        <source>overrides the file</source>
        <translation>overstyrer filen</translation>
    </message>
    <message>
        <source>Check and solve Pyramide games, and show statistics.</source>
        <translation>Kontroller og løs Pyramide-spill, og vis statistikk.</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>KOMMANDO</translation>
    </message>
    <message>
        <source>replay the moves of game files</source>
        <translation>spill gjennom trekkene i spillfiler</translation>
    </message>
    <message>
        <source>solve from the last position</source>
        <translation>løs fra den siste stillingen</translation>
    </message>
    <message>
        <source>show your statistics</source>
        <translation>vis statistikken din</translation>
    </message>
    <message>
        <source>Best marathon:</source>
        <translation>Beste maraton:</translation>
    </message>
    <message>
        <source>a card also pairs with one that it alone covers</source>
        <translation>et kort kan også danne par med et kort som det er alene om å dekke</translation>
    </message>
    <message>
        <source>Current winning streak:</source>
        <translation>Nåværende seiersrekke:</translation>
    </message>
    <message>
        <source>There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
        <translation>Fant ingen skjerm: Verken DISPLAY eller WAYLAND_DISPLAY er satt.</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>Try again from here</source>
        <translation>Prøv igjen herfra</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Til starten</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Ett trekk tilbake</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>Ett trekk fram</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Trekk</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill av</translation>
    </message>
    <message>
        <source>Move {number} of {moves}</source>
        <translation>Trekk {number} av {moves}</translation>
    </message>
    <message>
        <source>Before move {number}</source>
        <translation>Før trekk {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Løsningen</translation>
    </message>
    <message>
        <source>The solution, from where it could last be won</source>
        <translation>Løsningen, fra før det gikk galt</translation>
    </message>
    <message>
        <source>The shortest win</source>
        <translation>Korteste løsning</translation>
    </message>
    <message>
        <source>No solution could be found this time.</source>
        <translation>Fant ingen løsning denne gangen.</translation>
    </message>
    <message>
        <source>Back before move {number}. Try another way.</source>
        <translation>Du er tilbake før trekk {number}. Prøv en annen vei.</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Vunnet på {time}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reprise</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation>{hours} t</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <translation>{hours} t {minutes} min</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Open stock</source>
        <translation>Åpen trekkbunke</translation>
    </message>
    <message>
        <source>Closed stock</source>
        <translation>Lukket trekkbunke</translation>
    </message>
    <message>
        <source>unlimited rounds</source>
        <translation>ubegrenset antall runder</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runde</numerusform>
            <numerusform>%n runder</numerusform>
        </translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisk</translation>
    </message>
    <message>
        <source>Three rounds, with the stock’s top card in play.</source>
        <translation>Tre runder. Øverste kort i trekkbunken kan brukes.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Avslappet</translation>
    </message>
    <message>
        <source>Unlimited rounds, and pairs that overlap count too.</source>
        <translation>Så mange runder du vil, og overlappende par teller.</translation>
    </message>
    <message>
        <source>The stock’s cards lie face down until you turn them.</source>
        <translation>Kortene i trekkbunken er skjult til du snur dem.</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Én runde</translation>
    </message>
    <message>
        <source>You go through the stock only once.</source>
        <translation>Du går gjennom trekkbunken bare én gang.</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>Alle 52 kort</translation>
    </message>
    <message>
        <source>overlap pairs</source>
        <translation>overlappende par</translation>
    </message>
    <message>
        <source>all 52 cards</source>
        <translation>alle 52 kort</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Tidsstyrt</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Med hjelp</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Uten hjelp</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Ren seier</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Blandet</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lett</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middels</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Vanskelig</translation>
    </message>
    <message>
        <source>Purely random</source>
        <translation>Helt tilfeldig</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Dagens kabal</translation>
    </message>
    <message>
        <source>Chosen by number</source>
        <translation>Valgt etter nummer</translation>
    </message>
    <message>
        <source>Typed or opened</source>
        <translation>Skrevet inn eller åpnet</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <translation>Dagens kabal, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Kabal nr. {number}</translation>
    </message>
    <message>
        <source>Your own deal</source>
        <translation>Egen kabal</translation>
    </message>
    <message>
        <source>Ordinary game</source>
        <translation>Vanlig spill</translation>
    </message>
    <message>
        <source>The journey</source>
        <translation>Reisen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln seier</numerusform>
            <numerusform>%Ln seire på rad</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Tap</translation>
    </message>
    <message>
        <source>Win with help</source>
        <translation>Seier med hjelp</translation>
    </message>
    <message>
        <source>Unaided win</source>
        <translation>Seier uten hjelp</translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Ren seier</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Beste tid</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Færrest trekk</translation>
    </message>
    <message>
        <source>Top score, {scoring}</source>
        <translation>Poengrekord, {scoring}</translation>
    </message>
    <message>
        <source>A restarted game is not clean, and sets no time record.</source>
        <translation>Når du spiller på nytt, får du verken ren seier eller tidsrekord.</translation>
    </message>
    <message>
        <source>To win, you must empty the stock and the waste too.</source>
        <translation>For å vinne må du også tømme begge bunkene.</translation>
    </message>
    <message>
        <source>your winning streak ({length} in a row)</source>
        <translation>seiersrekken din ({length}&#xa0;på&#xa0;rad)</translation>
    </message>
    <message>
        <source>your streak of unaided wins ({length} in a row)</source>
        <translation>rekken din med seire uten hjelp ({length}&#xa0;på&#xa0;rad)</translation>
    </message>
    <message>
        <source>your streak of clean wins ({length} in a row)</source>
        <translation>rekken din med rene seire ({length}&#xa0;på&#xa0;rad)</translation>
    </message>
    <message>
        <source>Only a loss ends it.</source>
        <translation>Brytes bare av tap.</translation>
    </message>
    <message>
        <source>A loss or help, such as a hint, ends it.</source>
        <translation>Brytes av tap og av hjelp, for eksempel et hint.</translation>
    </message>
    <message>
        <source>A loss, help, undo or restart ends it.</source>
        <translation>Brytes av tap, hjelp, angring og «Spill på nytt».</translation>
    </message>
    <message>
        <source>Stop {number}: {place}</source>
        <translation>Stopp {number}: {place}</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Seire på rad</translation>
    </message>
    <message>
        <source>Unaided streak</source>
        <translation>På rad uten hjelp</translation>
    </message>
    <message>
        <source>Clean streak</source>
        <translation>Rene seire på rad</translation>
    </message>
</context>
<context>
    <name>argparse</name>
    <message>
        <source>usage: </source>
        <translation>bruk: </translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>argumenter</translation>
    </message>
    <message>
        <source>options</source>
        <translation>valg</translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>vis denne hjelpen og avslutt</translation>
    </message>
    <message>
        <source>show program&apos;s version number and exit</source>
        <translation>vis versjonsnummeret og avslutt</translation>
    </message>
    <message>
        <source>%(prog)s: error: %(message)s
</source>
        <translation>%(prog)s: feil: %(message)s
</translation>
    </message>
    <message>
        <source>the following arguments are required: %s</source>
        <translation>dette mangler: %s</translation>
    </message>
    <message>
        <source>unrecognized arguments: %s</source>
        <translation>ukjente argumenter: %s</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>mangler en verdi</translation>
    </message>
    <message>
        <source>not allowed with argument %s</source>
        <translation>kan ikke brukes sammen med %s</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>ugyldig valg: %(value)r (velg blant %(choices)s)</translation>
    </message>
    <message>
        <source>invalid %(type)s value: %(value)r</source>
        <translation>ugyldig verdi: %(value)r</translation>
    </message>
</context>
</TS>
