description: monkeys, tigers and tropical fruit
colors: {walls: "#173f2a", ground: "#f4fbe3", route: "#f2622e", headings: "#1f7a45"}
sky: "#8fdcc8"
land: "#55b04a"
frame: scallops
standing: [toon-palm, toon-jungle-bush, toon-banana-plant, toon-jungle-tree, toon-bamboo, toon-monstera]
floating: [toon-small-butterfly, toon-cloud, toon-hibiscus, toon-sun]
# Neighbours differ in character, goal and scene, and so do the last story and the first.
stories:
  - start: toon-monkey
    finish: toon-backpack
    scene: cave
    headline:
      en: What is in the backpack, nosy Monkey?
      de: Was ist im Rucksack, du neugieriger Affe?
      es: ¿Qué hay en la mochila, mono curioso?
      fr: Qu’y a-t-il dans le sac, singe curieux ?
      it: Che c’è nello zaino, scimmia curiosa?
      pt: O que tem na mochila, macaco curioso?
  - start: toon-tiger
    finish: toon-lion-cheering
    scene: jungle
    headline:
      en: Who roars louder, Tiger or Lion?
      de: Wer brüllt lauter, Tiger oder Löwe?
      es: ¿Quién ruge más, el tigre o el león?
      fr: Qui rugit le plus fort, le tigre ou le lion ?
      it: Chi ruggisce di più, la tigre o il leone?
      pt: Quem ruge mais alto, o tigre ou o leão?
  - start: toon-explorer
    finish: toon-treasure-map
    scene: volcano
    headline:
      en: The explorer has lost her map!
      de: Die Forscherin hat ihre Karte verloren!
      es: ¡La exploradora ha perdido su mapa!
      fr: L’exploratrice a perdu sa carte !
      it: L’esploratrice ha perso la mappa!
      pt: A exploradora perdeu o mapa!
  - start: toon-elephant
    finish: toon-bananas
    scene: jungle
    headline:
      en: How many bananas can Elephant eat?
      de: Wie viele Bananen schafft der Elefant?
      es: ¿Cuántos plátanos se comerá el elefante?
      fr: Combien de bananes l’éléphant mangera-t-il ?
      it: Quante banane mangerà l’elefante?
      pt: Quantas bananas o elefante consegue comer?
  - start: toon-sloth
    finish: toon-hibiscus
    scene: river
    shape: flower
    headline:
      en: Sloth’s favourite snack is a flower!
      de: Das Faultier nascht am liebsten Blüten!
      es: ¡Al perezoso le encanta comer flores!
      fr: Le paresseux adore manger des fleurs !
      it: Il bradipo va matto per i fiori!
      pt: A preguiça adora comer flores!
  - start: toon-lion
    finish: toon-rock-arch
    scene: meadow
    headline:
      en: Roar from the top of the rock!
      de: Brüll oben vom Felsen!
      es: ¡Ruge desde lo alto de la roca!
      fr: Va rugir en haut du rocher !
      it: Ruggisci dalla cima della roccia!
      pt: Vá rugir no alto da rocha!
  - start: toon-monkey
    finish: toon-golden-idol
    scene: cave
    headline:
      en: Who has hidden the golden statue?
      de: Wer hat die goldene Figur versteckt?
      es: ¿Quién ha escondido la estatua de oro?
      fr: Qui a caché la statue en or ?
      it: Chi ha nascosto la statua d’oro?
      pt: Quem escondeu a estátua de ouro?
  - start: toon-tiger
    finish: toon-dino-cave
    scene: jungle
    headline:
      en: Creep back to your den, Tiger!
      de: Schleich zurück in deine Höhle, Tiger!
      es: ¡Vuelve sin ruido a tu guarida, tigre!
      fr: Rentre sans bruit dans ta tanière, tigre !
      it: Torna piano piano nella tana, tigre!
      pt: Volte de mansinho para a toca, tigre!
  - start: toon-explorer
    finish: toon-tent
    scene: volcano
    headline:
      en: Get back to camp before dark!
      de: Kehr vor der Nacht ins Lager zurück!
      es: ¡Vuelve al campamento antes de que anochezca!
      fr: Rentre au camp avant la nuit !
      it: Torna al campo prima che faccia buio!
      pt: Volte ao acampamento antes de escurecer!
  - start: toon-lion
    finish: toon-drumstick
    scene: meadow
    shape: toon-drumstick
    headline:
      en: Serve Lion a royal feast!
      de: Serviere dem Löwen ein Festmahl!
      es: ¡Sírvele al león un banquete real!
      fr: Sers au lion un festin de roi !
      it: Servi al leone un pranzo da re!
      pt: Sirva ao leão um banquete real!
  - start: toon-frog
    finish: toon-parrot-cheering
    scene: river
    headline:
      en: Croak a duet with Parrot!
      de: Quak ein Duett mit dem Papagei!
      es: ¡Canta a dúo con el loro!
      fr: Chante en duo avec le perroquet !
      it: Canta un duetto con il pappagallo!
      pt: Cante em dupla com o papagaio!
  - start: toon-monkey
    finish: toon-coconut
    scene: jungle
    headline:
      en: Monkey has dropped his coconut!
      de: Dem Affen ist die Kokosnuss heruntergefallen!
      es: ¡Al mono se le ha caído el coco!
      fr: Le singe a fait tomber sa noix de coco !
      it: Alla scimmia è caduta la noce di cocco!
      pt: O macaco deixou o coco cair!
  - start: toon-parrot
    finish: toon-treasure-chest
    scene: volcano
    headline:
      en: Parrot knows where the gold is!
      de: Der Papagei weiß, wo das Gold liegt!
      es: ¡El loro sabe dónde está el oro!
      fr: Le perroquet sait où se trouve l’or !
      it: Il pappagallo sa dov’è l’oro!
      pt: O papagaio sabe onde está o ouro!
  - start: toon-elephant
    finish: toon-birthday-cake
    scene: jungle
    headline:
      en: Elephant never forgets a birthday!
      de: Der Elefant vergisst keinen Geburtstag!
      es: ¡El elefante nunca olvida un cumpleaños!
      fr: L’éléphant n’oublie aucun anniversaire !
      it: L’elefante non scorda mai un compleanno!
      pt: O elefante nunca esquece um aniversário!
  - start: toon-explorer
    finish: toon-big-diamond
    scene: cave
    shape: toon-big-diamond
    headline:
      en: Hunt for the jewel of the jungle!
      de: Such den Edelstein des Dschungels!
      es: ¡Busca la joya de la selva!
      fr: Pars en quête du joyau de la jungle !
      it: Vai a caccia della gemma della giungla!
      pt: Saia em busca da joia da selva!
  - start: toon-frog
    finish: toon-waterfall
    scene: river
    headline:
      en: Swim all the way to the waterfall!
      de: Schwimm bis zum Wasserfall!
      es: ¡Nada hasta llegar a la cascada!
      fr: Nage jusqu’à la cascade !
      it: Nuota fino alla cascata!
      pt: Nade até chegar à cachoeira!
  - start: toon-lion
    finish: toon-jungle-drum
    scene: meadow
    headline:
      en: Follow the beat to the jungle party!
      de: Folge der Trommel zum Dschungelfest!
      es: ¡Sigue el ritmo hasta la fiesta de la selva!
      fr: Suis le rythme jusqu’à la fête de la jungle !
      it: Segui il ritmo fino alla festa della giungla!
      pt: Siga o batuque até a festa da selva!
  - start: toon-sloth
    finish: toon-mango
    scene: jungle
    headline:
      en: There’s no hurry. The mango can wait!
      de: Nur keine Eile! Die Mango läuft nicht weg!
      es: No hay prisa. ¡El mango puede esperar!
      fr: Rien ne presse. La mangue peut attendre !
      it: Non c’è fretta. Il mango può aspettare!
      pt: Sem pressa. A manga pode esperar!
  - start: toon-elephant
    finish: toon-water-hole
    scene: desert
    headline:
      en: It’s bath time for Elephant!
      de: Der Elefant geht baden!
      es: ¡Al elefante le toca bañarse!
      fr: C’est l’heure du bain pour l’éléphant !
      it: Per l’elefante è l’ora del bagno!
      pt: É hora do banho do elefante!
  - start: toon-tiger
    finish: toon-small-butterfly
    scene: meadow
    shape: toon-small-butterfly
    headline:
      en: Tiger is chasing a butterfly!
      de: Der Tiger jagt einem Schmetterling nach!
      es: ¡El tigre persigue una mariposa!
      fr: Le tigre court après un papillon !
      it: La tigre rincorre una farfalla!
      pt: O tigre corre atrás de uma borboleta!
  - start: toon-parrot
    finish: toon-giant-tree
    scene: river
    headline:
      en: Perch in the tallest tree!
      de: Lande auf dem höchsten Baum!
      es: ¡Pósate en el árbol más alto!
      fr: Perche-toi sur le plus grand arbre !
      it: Posati sull’albero più alto!
      pt: Pouse na árvore mais alta!
  - start: toon-lion
    finish: toon-hammock
    scene: meadow
    headline:
      en: Shh! Lion needs a nap!
      de: Pst! Der Löwe braucht ein Nickerchen!
      es: ¡Chis! ¡El león necesita una siesta!
      fr: Chut ! Le lion a besoin d’une sieste !
      it: Ssst! Il leone vuole fare un pisolino!
      pt: Psiu! O leão precisa de uma soneca!
  - start: toon-monkey
    finish: toon-bananas
    scene: jungle
    headline:
      en: Swing over to the bananas, Monkey!
      de: Schwing dich zu den Bananen, Äffchen!
      es: ¡Salta hasta los plátanos, monito!
      fr: Balance-toi jusqu’aux bananes, petit singe !
      it: Dondola fino alle banane, scimmietta!
      pt: Pule até as bananas, macaquinho!
  - start: toon-frog
    finish: toon-coiled-snake
    scene: cave
    headline:
      en: Tiptoe up to the sleeping snake!
      de: Schleich dich zur schlafenden Schlange!
      es: ¡Acércate sin ruido a la serpiente dormida!
      fr: Approche sans bruit du serpent endormi !
      it: Avvicinati piano al serpente che dorme!
      pt: Chegue de mansinho perto da cobra que dorme!
  - start: toon-sloth
    finish: toon-pineapple
    scene: meadow
    shape: toon-pineapple
    headline:
      en: Will Sloth reach the pineapple today?
      de: Schafft es das Faultier heute zur Ananas?
      es: ¿Llegará hoy el perezoso a la piña?
      fr: Le paresseux atteindra-t-il l’ananas ?
      it: Il bradipo arriverà oggi all’ananas?
      pt: Será que a preguiça chega hoje ao abacaxi?
  - start: toon-tiger
    finish: toon-jungle-temple
    scene: jungle
    headline:
      en: Tiger guards the old temple!
      de: Der Tiger bewacht den alten Tempel!
      es: ¡El tigre vigila el viejo templo!
      fr: Le tigre garde le vieux temple !
      it: La tigre fa la guardia all’antico tempio!
      pt: O tigre vigia o templo antigo!
  - start: toon-elephant
    finish: toon-leafy-branch
    scene: desert
    headline:
      en: Stretch your trunk to the leaves!
      de: Streck den Rüssel nach den Blättern aus!
      es: ¡Estira la trompa hasta las hojas!
      fr: Tends ta trompe vers les feuilles !
      it: Allunga la proboscide verso le foglie!
      pt: Estique a tromba até as folhas!
  - start: toon-monkey
    finish: toon-tree-house
    scene: jungle
    headline:
      en: Climb up to the tree house!
      de: Klettere hinauf ins Baumhaus!
      es: ¡Trepa hasta la casa del árbol!
      fr: Grimpe jusqu’à la cabane dans l’arbre !
      it: Arrampicati fino alla casa sull’albero!
      pt: Suba até a casa na árvore!
  - start: toon-explorer
    finish: toon-canoe
    scene: river
    headline:
      en: Find the canoe and paddle away!
      de: Finde das Kanu und paddle los!
      es: ¡Encuentra la canoa y ponte a remar!
      fr: Trouve la pirogue et pagaie !
      it: Trova la canoa e inizia a remare!
      pt: Ache a canoa e comece a remar!
  - start: toon-parrot
    finish: toon-rainbow
    scene: volcano
    shape: toon-cloud
    headline:
      en: Parrot is as bright as a rainbow!
      de: Der Papagei ist bunt wie ein Regenbogen!
      es: ¡El loro tiene los colores del arcoíris!
      fr: Le perroquet a les couleurs de l’arc-en-ciel !
      it: Il pappagallo ha i colori dell’arcobaleno!
      pt: O papagaio tem as cores do arco-íris!
  - start: toon-sloth
    finish: toon-monkey-cheering
    scene: jungle
    headline:
      en: Sloth is late to meet Monkey!
      de: Das Faultier kommt zu spät zum Affen!
      es: ¡El perezoso llega tarde a ver al mono!
      fr: Le paresseux est en retard chez le singe !
      it: Il bradipo è in ritardo dalla scimmia!
      pt: A preguiça se atrasou para ver o macaco!
  - start: toon-tiger
    finish: toon-drumstick
    scene: cave
    headline:
      en: Is that Tiger’s tummy growling?
      de: Knurrt da der Magen des Tigers?
      es: ¿Le rugen las tripas al tigre?
      fr: Est-ce le ventre du tigre qui gronde ?
      it: È la pancia della tigre che brontola?
      pt: É a barriga do tigre que está roncando?
  - start: toon-elephant
    finish: toon-stilt-hut
    scene: meadow
    headline:
      en: Stomp along to the hut on stilts!
      de: Stampf zur Hütte auf Stelzen!
      es: ¡Ve a grandes pasos hasta la cabaña!
      fr: Marche jusqu’à la case sur pilotis !
      it: Cammina fino alla palafitta!
      pt: Marche até a palafita!
  - start: toon-frog
    finish: toon-lily-pad
    scene: jungle
    headline:
      en: Hop onto the lily pad!
      de: Hüpf auf das Seerosenblatt!
      es: ¡Salta sobre el nenúfar!
      fr: Saute sur le nénuphar !
      it: Salta sulla ninfea!
      pt: Pule na folha do lírio-d’água!
  - start: toon-parrot
    finish: toon-mango
    scene: river
    shape: toon-mango
    headline:
      en: Parrot has spotted a ripe mango!
      de: Der Papagei hat eine reife Mango entdeckt!
      es: ¡El loro ha visto un mango maduro!
      fr: Le perroquet a repéré une mangue mûre !
      it: Il pappagallo ha visto un mango maturo!
      pt: O papagaio viu uma manga madura!
  - start: toon-lion
    finish: toon-elephant-cheering
    scene: meadow
    headline:
      en: Lion has heard Elephant trumpet!
      de: Der Löwe hört den Elefanten trompeten!
      es: ¡El león ha oído al elefante!
      fr: Le lion a entendu l’éléphant barrir !
      it: Il leone ha sentito barrire l’elefante!
      pt: O leão ouviu o elefante chamar!
  - start: toon-explorer
    finish: toon-jungle-temple
    scene: cave
    headline:
      en: Lead the explorer to the lost temple!
      de: Führe die Forscherin zum vergessenen Tempel!
      es: ¡Guía a la exploradora al templo perdido!
      fr: Guide l’exploratrice vers le temple perdu !
      it: Guida l’esploratrice al tempio perduto!
      pt: Guie a exploradora até o templo perdido!
  - start: toon-sloth
    finish: toon-finish-flag
    scene: jungle
    headline:
      en: Even Sloth can finish the race!
      de: Auch das Faultier kommt ins Ziel!
      es: ¡Hasta el perezoso llega a la meta!
      fr: Même le paresseux peut finir la course !
      it: Anche il bradipo arriva al traguardo!
      pt: Até a preguiça consegue terminar a corrida!
  - start: toon-elephant
    finish: toon-mouse-cheering
    scene: meadow
    headline:
      en: Is Elephant afraid of a mouse?
      de: Hat der Elefant Angst vor der Maus?
      es: ¿Le tiene miedo el elefante al ratón?
      fr: L’éléphant a-t-il peur de la souris ?
      it: L’elefante ha paura del topolino?
      pt: Será que o elefante tem medo de rato?
  - start: toon-frog
    finish: toon-toadstool
    scene: jungle
    shape: toon-toadstool
    headline:
      en: It’s raining! Find Frog an umbrella!
      de: Es regnet! Finde einen Schirm für den Frosch!
      es: ¡Llueve! ¡Búscale un paraguas a la rana!
      fr: Il pleut ! Trouve un abri pour la grenouille !
      it: Piove! Trova un ombrello per la rana!
      pt: Está chovendo! Ache um abrigo para o sapo!
  - start: toon-tiger
    finish: toon-beach-ball
    scene: cave
    headline:
      en: Pounce on the ball, Tiger!
      de: Schnapp dir den Ball, Tiger!
      es: ¡Salta sobre la pelota, tigre!
      fr: Bondis sur le ballon, tigre !
      it: Balza sulla palla, tigre!
      pt: Dê o bote na bola, tigre!
  - start: toon-monkey
    finish: toon-jungle-drum
    scene: meadow
    headline:
      en: Boom, boom! Monkey wants to drum!
      de: Bum, bum! Der Affe will trommeln!
      es: ¡Pum, pum! ¡El mono quiere tocar el tambor!
      fr: Boum, boum ! Le singe veut jouer du tam-tam !
      it: Bum, bum! La scimmia vuole il tamburo!
      pt: Bum, bum! O macaco quer tocar tambor!
  - start: toon-parrot
    finish: toon-explorer-cheering
    scene: river
    headline:
      en: Parrot has a secret for the explorer!
      de: Der Papagei verrät der Forscherin etwas!
      es: ¡El loro tiene un secreto para la exploradora!
      fr: Le perroquet a un secret pour l’exploratrice !
      it: Il pappagallo ha un segreto per l’esploratrice!
      pt: O papagaio tem um segredo para a exploradora!
  - start: toon-lion
    finish: toon-oasis
    scene: desert
    headline:
      en: Lead the thirsty lion to water!
      de: Führe den durstigen Löwen ans Wasser!
      es: ¡Lleva al león sediento hasta el agua!
      fr: Mène le lion assoiffé au point d’eau !
      it: Porta all’acqua il leone assetato!
      pt: Leve o leão com sede até a água!
  - start: toon-elephant
    finish: toon-watermelon
    scene: jungle
    shape: toon-watermelon
    headline:
      en: Elephant would love some watermelon!
      de: Der Elefant hätte gern Wassermelone!
      es: ¡Al elefante se le antoja la sandía!
      fr: L’éléphant aimerait de la pastèque !
      it: L’elefante vorrebbe un po’ di anguria!
      pt: O elefante está com vontade de melancia!
  - start: toon-sloth
    finish: toon-giant-tree
    scene: meadow
    headline:
      en: Find Sloth a new tree to hang from!
      de: Finde einen neuen Baum für das Faultier!
      es: ¡Búscale otro árbol al perezoso!
      fr: Trouve un nouvel arbre pour le paresseux !
      it: Trova un nuovo albero per il bradipo!
      pt: Ache uma árvore nova para a preguiça!
  - start: toon-explorer
    finish: toon-treasure-chest
    scene: cave
    headline:
      en: There’s treasure deep in the cave!
      de: Tief in der Höhle liegt ein Schatz!
      es: ¡Hay un tesoro en el fondo de la cueva!
      fr: Un trésor dort au fond de la grotte !
      it: C’è un tesoro in fondo alla grotta!
      pt: Há um tesouro no fundo da caverna!
  - start: toon-frog
    finish: toon-beetle
    scene: river
    headline:
      en: Frog is playing tag with the beetle!
      de: Der Frosch spielt mit dem Käfer Fangen!
      es: ¡La rana juega a atrapar al escarabajo!
      fr: La grenouille joue à chat avec le scarabée !
      it: La rana gioca a rincorrere lo scarabeo!
      pt: O sapo brinca de pega-pega com o besouro!
  - start: toon-monkey
    finish: toon-sloth-cheering
    scene: jungle
    headline:
      en: Monkey is off to wake up Sloth!
      de: Der Affe will das Faultier wecken!
      es: ¡El mono va a despertar al perezoso!
      fr: Le singe va réveiller le paresseux !
      it: La scimmia va a svegliare il bradipo!
      pt: O macaco vai acordar a preguiça!
  - start: toon-lion
    finish: toon-crown
    scene: meadow
    shape: toon-crown
    headline:
      en: The king of the beasts needs his crown!
      de: Der König der Tiere sucht seine Krone!
      es: ¡El rey de la selva busca su corona!
      fr: Le roi des animaux cherche sa couronne !
      it: Il re della foresta cerca la sua corona!
      pt: O rei da selva procura sua coroa!
  - start: toon-parrot
    finish: toon-berries
    scene: jungle
    headline:
      en: Fill your beak with berries!
      de: Füll dir den Schnabel mit Beeren!
      es: ¡Llénate el pico de frutas!
      fr: Remplis ton bec de baies !
      it: Riempiti il becco di bacche!
      pt: Encha o bico de frutinhas!
  - start: toon-tiger
    finish: toon-waterfall
    scene: cave
    headline:
      en: Tiger wants to cool off at the waterfall!
      de: Der Tiger will sich am Wasserfall abkühlen!
      es: ¡El tigre quiere refrescarse en la cascada!
      fr: Le tigre veut se rafraîchir à la cascade !
      it: La tigre vuole rinfrescarsi alla cascata!
      pt: O tigre quer se refrescar na cachoeira!
  - start: toon-frog
    finish: toon-canoe
    scene: river
    headline:
      en: Frog wants a ride in the canoe!
      de: Der Frosch will Kanu fahren!
      es: ¡La rana quiere pasear en canoa!
      fr: La grenouille veut monter dans la pirogue !
      it: La rana vuole fare un giro in canoa!
      pt: O sapo quer passear de canoa!
  - start: toon-explorer
    finish: toon-tiger-cheering
    scene: jungle
    headline:
      en: Can the explorer spot a tiger?
      de: Entdeckt die Forscherin einen Tiger?
      es: ¿Verá la exploradora un tigre?
      fr: L’exploratrice verra-t-elle un tigre ?
      it: L’esploratrice avvisterà una tigre?
      pt: Será que a exploradora vai ver um tigre?
  - start: toon-sloth
    finish: toon-hammock
    scene: meadow
    headline:
      en: Slowly, slowly, Sloth goes to bed!
      de: Ganz langsam geht das Faultier ins Bett!
      es: ¡Despacito, el perezoso se va a la cama!
      fr: Tout doucement, le paresseux va au lit !
      it: Piano piano, il bradipo va a letto!
      pt: Devagarinho, a preguiça vai para a cama!
  - start: toon-parrot
    finish: toon-bird-nest
    scene: river
    shape: egg
    headline:
      en: Fly back to the nest, Parrot!
      de: Flieg zurück zum Nest, Papagei!
      es: ¡Vuela de vuelta al nido, loro!
      fr: Retourne au nid, perroquet !
      it: Torna al nido, pappagallo!
      pt: Voe de volta ao ninho, papagaio!
