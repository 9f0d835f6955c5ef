// Words that say little about a topic. They are written as a text has them, and stemmed like it.

/** Never searched for: grammar, greetings and thanks. */
export const FILLERS = `
a about above after again against all also am an and any anything are aren as at be because been before
being below between both but by can cannot could couldn d did didn do does doesn doing don down during each
else even ever every few for from further had hadn has hasn have haven having he her here hers herself him
himself his how i if in into is isn it its itself just let ll m me might more most much must my myself no
nor not now of off on once only onto or other our ours ourselves out over own re s same shall she should
shouldn so some something such t than that the their theirs them themselves then there these they this those
through to too under until up us ve very was wasn we were weren what when where whether which while who whom
whose why will with without would wouldn yet you your yours yourself please thanks thank thx cheers hello hi
hey yo bye goodbye ok okay yes yeah yep nope oh wow hmm lol haha sorry really actually maybe likely`

export const FRENCH_FILLERS = `
ai au aux avec avez avons c ca ce ces cet cette chez comme comment combien dans de des donc du elle elles en
est et etait ete etre il ils j je l la le les leur leurs lui ma mais mes moi mon n ne nos notre nous ou par
pas peu peut peux pour pourquoi qu quand que quel quelle quelles quels qui quoi sa sans se ses si sont sous
suis sur ta te tes toi tous tout toute toutes tres tu un une va vas vos votre vous y merci beaucoup bonjour
bonsoir salut oui non accord`

export const KOREAN_FILLERS = `
그 이 저 것 거 수 등 및 좀 잘 더 또 네 예 응 왜 뭐 뭘 나 너 내 제 우리 그리고 그런데 하지만 그럼 그냥 어떻게 어떤 언제 어디 무엇 누구 해 줘 줄래 주세요 있 없 하 합 했 감사
고마워 고맙 안녕 수고 알겠 괜찮 좋아 다시 오늘 덕분`

/** Searched for, but too common in any conversation to be, alone, a reason to bring something up. */
export const EVERYDAY = `
able add ago agree ahead almost already always amazing another answer anyone appreciate around ask away
awesome back bad become begin believe best better big bit bring call care case catch change check close cold
come continue cool correct course day divide done early easy end enough evening everyone everything exactly
example explain fair far fast feel find fine finish first follow free full fun funny get give glad go good
got great guess half happen happy hard hear help helpful high hold hope hot hour idea important instead
interesting keep kind know large last late later learn least leave less life like little live long look lot
love low made make many matter mean meet mind minus minute mistake moment month morning move multiply need
never new next nice night nothing number often old open part people percent perfect person pick place plus
point possible power pretty probably problem put question quick quickly quite ready real reason remember
repeat right round run said say second see seem sense set short shorter show simple simply since small
someone soon sound square start still stop stuff subtract sum super sure take talk tell thing think thought
time tired today together told tomorrow tonight true try turn understand use used useful wait want way week
weekend well went whole wonderful word work world worry wrong year yesterday one two three four five six
seven eight nine ten hundred thousand`

export const FRENCH_EVERYDAY = `
aller alors annee apres aujourd autre avant avoir besoin bien bon bonne chose demain deux dire encore faire
fait faut fois font gentil grand heure hier hui jamais jour journee maintenant matin mettre nouveau nuit
parfait penser petit plus prendre repeter rien savoir semaine soir souci super temps toujours trois veux
voir vouloir vrai`

/** Forms that a stemmer cannot trace back, each with its base. */
export const IRREGULAR = `
ran:run bought:buy brought:bring built:build sent:send wrote:write written:write made:make took:take
taken:take gave:give given:give went:go gone:go got:get met:meet saw:see seen:see found:find told:tell
said:say paid:pay won:win lost:lose chose:choose chosen:choose broke:break broken:break began:begin
felt:feel kept:keep taught:teach thought:think ate:eat drove:drive flew:fly spoke:speak sold:sell held:hold
drew:draw children:child people:person`
