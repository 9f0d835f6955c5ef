// Messages that need no note and no skill. They are model-written and model-labelled, and were fixed before the ranker was tuned.
export const IDLE_MESSAGES = `
Thanks!|Thank you so much, that was helpful.|thx|Great, thanks a lot|Cheers, mate|Much appreciated|Perfect, that works|Awesome, you're the best|Nice one|Thanks for your help today
Hello|Hi there!|Good morning|Hey, how are you doing?|Good evening, hope all is well|What's up?|Yo|How has your day been?|Long time no see|Nice to meet you
Bye for now|See you tomorrow|Good night|Talk to you later|Have a great weekend|I have to go, take care|That's all for today|I'll be back in five minutes|brb|Catch you next time
ok|Yes please|No, that's fine|Sure, go ahead|Sounds good to me|Got it|Makes sense|Never mind|Hmm, let me think about it|Wait a second
Continue|Keep going|Try again|Can you say that again?|Shorter, please|Could you explain that more simply?|Why?|Are you sure?|I don't understand|Sorry, my mistake
What is 17 times 23?|2+2|What's 15% of 240?|How much is 144 divided by 12?|Square root of 81?|Is 97 a prime number?|Add 345 and 678|What is 2 to the power of 10?|Subtract 19 from 100|Round 3.14159 to two decimals
lol|Haha that's funny|Wow|Oh no|Interesting!|That's amazing|Fair enough|I agree|You're right|No worries
Who are you?|Are you a robot?|Do you ever get tired?|Tell me a joke|What's the opposite of cold?|How many days are in a leap year?|Spell necessary|Flip a coin|Pick a number between 1 and 10|How many minutes are in three hours?
Merci beaucoup !|Bonjour, ça va ?|D'accord, parfait|Bonne nuit|À demain|Combien font 12 fois 12 ?|Super, c'est gentil|Oui, vas-y|Pas de souci|Tu peux répéter ?
감사합니다|안녕하세요|고마워요, 덕분에 해결됐어요|네, 좋아요|잘 자요|3 곱하기 7은?|알겠습니다|괜찮아요|다시 말해 줄래요?|오늘도 수고했어요`
  .trim()
  .split(/[|\n]/)
