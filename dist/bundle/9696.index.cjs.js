exports.id=9696,exports.ids=[9696],exports.modules={21916:((T,b)=>{"use strict";var y;y=!0,b.Io=b.kp=void 0;var w=new Uint32Array(65536),H=function(i,r){for(var u=i.length,c=r.length,d=1<<u-1,f=-1,E=0,
V=u,p=u;p--;)w[i.charCodeAt(p)]|=1<<p;for(p=0;p<c;p++){var v=w[r.charCodeAt(p)],$=v|E;v|=(v&f)+f^f,E|=~(v|f),f&=v,E&d&&V++,f&d&&V--,E=E<<1|1,f=f<<1|~($|E),E&=$}for(p=u;p--;)w[i.charCodeAt(p)]=0;return V},
C=function(i,r){for(var u=r.length,c=i.length,d=[],f=[],E=Math.ceil(u/32),V=Math.ceil(c/32),p=0;p<E;p++)f[p]=-1,d[p]=0;for(var v=0;v<V-1;v++){for(var $=0,S=-1,t=v*32,e=Math.min(32,c)+t,s=t;s<e;s++)w[i.
charCodeAt(s)]|=1<<s;for(var p=0;p<u;p++){var o=w[r.charCodeAt(p)],a=f[p/32|0]>>>p&1,h=d[p/32|0]>>>p&1,m=o|$,g=((o|h)&S)+S^S|o|h,A=$|~(g|S),l=S&g;A>>>31^a&&(f[p/32|0]^=1<<p),l>>>31^h&&(d[p/32|0]^=1<<p),
A=A<<1|a,l=l<<1|h,S=l|~(m|A),$=A&m}for(var s=t;s<e;s++)w[i.charCodeAt(s)]=0}for(var _=0,x=-1,k=v*32,D=Math.min(32,c-k)+k,s=k;s<D;s++)w[i.charCodeAt(s)]|=1<<s;for(var P=c,p=0;p<u;p++){var o=w[r.charCodeAt(
p)],a=f[p/32|0]>>>p&1,h=d[p/32|0]>>>p&1,m=o|_,g=((o|h)&x)+x^x|o|h,A=_|~(g|x),l=x&g;P+=A>>>c-1&1,P-=l>>>c-1&1,A>>>31^a&&(f[p/32|0]^=1<<p),l>>>31^h&&(d[p/32|0]^=1<<p),A=A<<1|a,l=l<<1|h,x=l|~(m|A),_=A&m}
for(var s=k;s<D;s++)w[i.charCodeAt(s)]=0;return P},O=function(i,r){if(i.length<r.length){var u=r;r=i,i=u}return r.length===0?i.length:i.length<=32?H(i,r):C(i,r)};b.Io=O;var n=function(i,r){for(var u=1/0,
c=0,d=0;d<r.length;d++){var f=O(i,r[d]);f<u&&(u=f,c=d)}return r[c]};b.kp=n}),18909:((T,b,y)=>{const{Argument:w}=y(49154),{Command:H}=y(34348),{CommanderError:C,InvalidArgumentError:O}=y(41135),{Help:n}=y(
79754),{Option:i}=y(45240);b.DM=new H,b.gu=r=>new H(r),b.Ww=(r,u)=>new i(r,u),b.er=(r,u)=>new w(r,u),b.uB=H,b.c$=i,b.ef=w,b._V=n,b.b7=C,b.Di=O,b.a2=O}),49154:((T,b,y)=>{const{InvalidArgumentError:w}=y(
41135);class H{constructor(n,i){switch(this.description=i||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.argChoices=void 0,n[0]){case"<":this.
required=!0,this._name=n.slice(1,-1);break;case"[":this.required=!1,this._name=n.slice(1,-1);break;default:this.required=!0,this._name=n;break}this._name.endsWith("...")&&(this.variadic=!0,this._name=
this._name.slice(0,-3))}name(){return this._name}_collectValue(n,i){return i===this.defaultValue||!Array.isArray(i)?[n]:(i.push(n),i)}default(n,i){return this.defaultValue=n,this.defaultValueDescription=
i,this}argParser(n){return this.parseArg=n,this}choices(n){return this.argChoices=n.slice(),this.parseArg=(i,r)=>{if(!this.argChoices.includes(i))throw new w(`Allowed choices are ${this.argChoices.join(
", ")}.`);return this.variadic?this._collectValue(i,r):i},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}}function C(O){const n=O.name()+(O.variadic===!0?".\
..":"");return O.required?"<"+n+">":"["+n+"]"}b.Argument=H,b.humanReadableArgName=C}),34348:((T,b,y)=>{const w=y(78474).EventEmitter,H=y(31421),C=y(76760),O=y(73024),n=y(1708),{Argument:i,humanReadableArgName:r}=y(
49154),{CommanderError:u}=y(41135),{Help:c,stripColor:d}=y(79754),{Option:f,DualOptions:E}=y(45240),{suggestSimilar:V}=y(65030);class p extends w{constructor(t){super(),this.commands=[],this.options=[],
this.parent=null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=
null,this._name=t||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=
null,this._defaultCommandName=null,this._exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=
!1,this._passThroughOptions=!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:e=>n.stdout.write(e),writeErr:e=>n.
stderr.write(e),outputError:(e,s)=>s(e),getOutHelpWidth:()=>n.stdout.isTTY?n.stdout.columns:void 0,getErrHelpWidth:()=>n.stderr.isTTY?n.stderr.columns:void 0,getOutHasColors:()=>$()??(n.stdout.isTTY&&
n.stdout.hasColors?.()),getErrHasColors:()=>$()??(n.stderr.isTTY&&n.stderr.hasColors?.()),stripColor:e=>d(e)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=
void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,
this._helpOption=t._helpOption,this._helpCommand=t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,
this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t.
_showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,this}_getCommandAndAncestors(){const t=[];for(let e=this;e;e=e.parent)t.push(e);return t}command(t,e,s){let o=e,a=s;typeof o==
"object"&&o!==null&&(a=o,o=null),a=a||{};const[,h,m]=t.match(/([^ ]+) *(.*)/),g=this.createCommand(h);return o&&(g.description(o),g._executableHandler=!0),a.isDefault&&(this._defaultCommandName=g._name),
g._hidden=!!(a.noHelp||a.hidden),g._executableFile=a.executableFile||null,m&&g.arguments(m),this._registerCommand(g),g.parent=this,g.copyInheritedSettings(this),o?this:g}createCommand(t){return new p(
t)}createHelp(){return Object.assign(new c,this.configureHelp())}configureHelp(t){return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this._outputConfiguration:
(this._outputConfiguration={...this._outputConfiguration,...t},this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){return this.
_showSuggestionAfterError=!!t,this}addCommand(t,e){if(!t._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return e=e||{},e.isDefault&&(this._defaultCommandName=t._name),(e.noHelp||e.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,
t._checkForBrokenPassThrough(),this}createArgument(t,e){return new i(t,e)}argument(t,e,s,o){const a=this.createArgument(t,e);return typeof s=="function"?a.default(o).argParser(s):a.default(s),this.addArgument(
a),this}arguments(t){return t.trim().split(/ +/).forEach(e=>{this.argument(e)}),this}addArgument(t){const e=this.registeredArguments.slice(-1)[0];if(e?.variadic)throw new Error(`only the last argument\
 can be variadic '${e.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.
push(t),this}helpCommand(t,e){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;const s=t??"help [command]",
[,o,a]=s.match(/([^ ]+) *(.*)/),h=e??"display help for command",m=this.createCommand(o);return m.helpOption(!1),a&&m.arguments(a),h&&m.description(h),this._addImplicitHelpCommand=!0,this._helpCommand=
m,(t||e)&&this._initCommandGroup(m),this}addHelpCommand(t,e){return typeof t!="object"?(this.helpCommand(t,e),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,e){
const s=["preSubcommand","preAction","postAction"];if(!s.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${s.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(e):this._lifeCycleHooks[t]=[e],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=
e=>{if(e.code!=="commander.executeSubCommandAsync")throw e},this}_exit(t,e,s){this._exitCallback&&this._exitCallback(new u(t,e,s)),n.exit(t)}action(t){const e=s=>{const o=this.registeredArguments.length,
a=s.slice(0,o);return this._storeOptionsAsProperties?a[o]=this:a[o]=this.opts(),a.push(this),t.apply(this,a)};return this._actionHandler=e,this}createOption(t,e){return new f(t,e)}_callParseArg(t,e,s,o){
try{return t.parseArg(e,s)}catch(a){if(a.code==="commander.invalidArgument"){const h=`${o} ${a.message}`;this.error(h,{exitCode:a.exitCode,code:a.code})}throw a}}_registerOption(t){const e=t.short&&this.
_findOption(t.short)||t.long&&this._findOption(t.long);if(e){const s=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}\
'`} due to conflicting flag '${s}'
-  already used by option '${e.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){const e=o=>[o.name()].concat(o.aliases()),s=e(t).find(o=>this._findCommand(o));if(s){const o=e(
this._findCommand(s)).join("|"),a=e(t).join("|");throw new Error(`cannot add command '${a}' as already have command '${o}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(
t);const e=t.name(),s=t.attributeName();if(t.negate){const a=t.long.replace(/^--no-/,"--");this._findOption(a)||this.setOptionValueWithSource(s,t.defaultValue===void 0?!0:t.defaultValue,"default")}else
t.defaultValue!==void 0&&this.setOptionValueWithSource(s,t.defaultValue,"default");const o=(a,h,m)=>{a==null&&t.presetArg!==void 0&&(a=t.presetArg);const g=this.getOptionValue(s);a!==null&&t.parseArg?
a=this._callParseArg(t,a,g,h):a!==null&&t.variadic&&(a=t._collectValue(a,g)),a==null&&(t.negate?a=!1:t.isBoolean()||t.optional?a=!0:a=""),this.setOptionValueWithSource(s,a,m)};return this.on("option:"+
e,a=>{const h=`error: option '${t.flags}' argument '${a}' is invalid.`;o(a,h,"cli")}),t.envVar&&this.on("optionEnv:"+e,a=>{const h=`error: option '${t.flags}' value '${a}' from env '${t.envVar}' is in\
valid.`;o(a,h,"env")}),this}_optionEx(t,e,s,o,a){if(typeof e=="object"&&e instanceof f)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");const h=this.createOption(
e,s);if(h.makeOptionMandatory(!!t.mandatory),typeof o=="function")h.default(a).argParser(o);else if(o instanceof RegExp){const m=o;o=(g,A)=>{const l=m.exec(g);return l?l[0]:A},h.default(a).argParser(o)}else
h.default(o);return this.addOption(h)}option(t,e,s,o){return this._optionEx({},t,e,s,o)}requiredOption(t,e,s,o){return this._optionEx({mandatory:!0},t,e,s,o)}combineFlagAndOptionalValue(t=!0){return this.
_combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){
return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&
!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before sett\
ing option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,e){return this.setOptionValueWithSource(
t,e,void 0)}setOptionValueWithSource(t,e,s){return this._storeOptionsAsProperties?this[t]=e:this._optionValues[t]=e,this._optionValueSources[t]=s,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){
let e;return this._getCommandAndAncestors().forEach(s=>{s.getOptionValueSource(t)!==void 0&&(e=s.getOptionValueSource(t))}),e}_prepareUserArgs(t,e){if(t!==void 0&&!Array.isArray(t))throw new Error("fi\
rst parameter to parse must be array or undefined");if(e=e||{},t===void 0&&e.from===void 0){n.versions?.electron&&(e.from="electron");const o=n.execArgv??[];(o.includes("-e")||o.includes("--eval")||o.
includes("-p")||o.includes("--print"))&&(e.from="eval")}t===void 0&&(t=n.argv),this.rawArgs=t.slice();let s;switch(e.from){case void 0:case"node":this._scriptPath=t[1],s=t.slice(2);break;case"electron":
n.defaultApp?(this._scriptPath=t[1],s=t.slice(2)):s=t.slice(1);break;case"user":s=t.slice(0);break;case"eval":s=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${e.from}' }`)}
return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",s}parse(t,e){this._prepareForParse();const s=this._prepareUserArgs(t,e);return this._parseCommand(
[],s),this}async parseAsync(t,e){this._prepareForParse();const s=this._prepareUserArgs(t,e);return await this._parseCommand([],s),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():
this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){
if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,e,s){if(O.existsSync(t))return;const o=e?`searched for\
 local subcommand relative to directory '${e}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory",a=`'${t}' does not exist
 - if '${s}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${o}`;throw new Error(a)}_executeSubCommand(t,e){e=e.slice();let s=!1;const o=[".js",".ts",".tsx",".mjs",".cjs"];function a(l,_){const x=C.resolve(l,_);if(O.existsSync(x))return x;if(o.includes(C.extname(
_)))return;const k=o.find(D=>O.existsSync(`${x}${D}`));if(k)return`${x}${k}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let h=t._executableFile||`${this._name}-${t._name}`,
m=this._executableDir||"";if(this._scriptPath){let l;try{l=O.realpathSync(this._scriptPath)}catch{l=this._scriptPath}m=C.resolve(C.dirname(l),m)}if(m){let l=a(m,h);if(!l&&!t._executableFile&&this._scriptPath){
const _=C.basename(this._scriptPath,C.extname(this._scriptPath));_!==this._name&&(l=a(m,`${_}-${t._name}`))}h=l||h}s=o.includes(C.extname(h));let g;n.platform!=="win32"?s?(e.unshift(h),e=v(n.execArgv).
concat(e),g=H.spawn(n.argv[0],e,{stdio:"inherit"})):g=H.spawn(h,e,{stdio:"inherit"}):(this._checkForMissingExecutable(h,m,t._name),e.unshift(h),e=v(n.execArgv).concat(e),g=H.spawn(n.execPath,e,{stdio:"\
inherit"})),g.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(_=>{n.on(_,()=>{g.killed===!1&&g.exitCode===null&&g.kill(_)})});const A=this._exitCallback;g.on("close",l=>{l=l??1,A?A(new u(
l,"commander.executeSubCommandAsync","(close)")):n.exit(l)}),g.on("error",l=>{if(l.code==="ENOENT")this._checkForMissingExecutable(h,m,t._name);else if(l.code==="EACCES")throw new Error(`'${h}' not ex\
ecutable`);if(!A)n.exit(1);else{const _=new u(1,"commander.executeSubCommandAsync","(error)");_.nestedError=l,A(_)}}),this.runningCommand=g}_dispatchSubcommand(t,e,s){const o=this._findCommand(t);o||this.
help({error:!0}),o._prepareForParse();let a;return a=this._chainOrCallSubCommandHook(a,o,"preSubcommand"),a=this._chainOrCall(a,()=>{if(o._executableHandler)this._executeSubCommand(o,e.concat(s));else
return o._parseCommand(e,s)}),a}_dispatchHelpCommand(t){t||this.help();const e=this._findCommand(t);return e&&!e._executableHandler&&e.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.long??
this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,e)=>{t.required&&this.args[e]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.
length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){const t=(s,o,a)=>{
let h=o;if(o!==null&&s.parseArg){const m=`error: command-argument value '${o}' is invalid for argument '${s.name()}'.`;h=this._callParseArg(s,o,a,m)}return h};this._checkNumberOfArguments();const e=[];
this.registeredArguments.forEach((s,o)=>{let a=s.defaultValue;s.variadic?o<this.args.length?(a=this.args.slice(o),s.parseArg&&(a=a.reduce((h,m)=>t(s,m,h),s.defaultValue))):a===void 0&&(a=[]):o<this.args.
length&&(a=this.args[o],s.parseArg&&(a=t(s,a,s.defaultValue))),e[o]=a}),this.processedArgs=e}_chainOrCall(t,e){return t?.then&&typeof t.then=="function"?t.then(()=>e()):e()}_chainOrCallHooks(t,e){let s=t;
const o=[];return this._getCommandAndAncestors().reverse().filter(a=>a._lifeCycleHooks[e]!==void 0).forEach(a=>{a._lifeCycleHooks[e].forEach(h=>{o.push({hookedCommand:a,callback:h})})}),e==="postActio\
n"&&o.reverse(),o.forEach(a=>{s=this._chainOrCall(s,()=>a.callback(a.hookedCommand,this))}),s}_chainOrCallSubCommandHook(t,e,s){let o=t;return this._lifeCycleHooks[s]!==void 0&&this._lifeCycleHooks[s].
forEach(a=>{o=this._chainOrCall(o,()=>a(this,e))}),o}_parseCommand(t,e){const s=this.parseOptions(e);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(s.operands),e=s.unknown,this.args=
t.concat(e),t&&this._findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),e);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this.
_defaultCommandName)return this._outputHelpIfRequested(e),this._dispatchSubcommand(this._defaultCommandName,t,e);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&
this.help({error:!0}),this._outputHelpIfRequested(s.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();const o=()=>{s.unknown.length>0&&this.unknownOption(s.unknown[0])},
a=`command:${this.name()}`;if(this._actionHandler){o(),this._processArguments();let h;return h=this._chainOrCallHooks(h,"preAction"),h=this._chainOrCall(h,()=>this._actionHandler(this.processedArgs)),
this.parent&&(h=this._chainOrCall(h,()=>{this.parent.emit(a,t,e)})),h=this._chainOrCallHooks(h,"postAction"),h}if(this.parent?.listenerCount(a))o(),this._processArguments(),this.parent.emit(a,t,e);else if(t.
length){if(this._findCommand("*"))return this._dispatchSubcommand("*",t,e);this.listenerCount("command:*")?this.emit("command:*",t,e):this.commands.length?this.unknownCommand():(o(),this._processArguments())}else
this.commands.length?(o(),this.help({error:!0})):(o(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(e=>e._name===t||e._aliases.includes(t))}_findOption(t){return this.options.
find(e=>e.is(t))}_checkForMissingMandatoryOptions(){this._getCommandAndAncestors().forEach(t=>{t.options.forEach(e=>{e.mandatory&&t.getOptionValue(e.attributeName())===void 0&&t.missingMandatoryOptionValue(
e)})})}_checkForConflictingLocalOptions(){const t=this.options.filter(s=>{const o=s.attributeName();return this.getOptionValue(o)===void 0?!1:this.getOptionValueSource(o)!=="default"});t.filter(s=>s.conflictsWith.
length>0).forEach(s=>{const o=t.find(a=>s.conflictsWith.includes(a.attributeName()));o&&this._conflictingOption(s,o)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){
const e=[],s=[];let o=e;function a(l){return l.length>1&&l[0]==="-"}const h=l=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(l)?!this._getCommandAndAncestors().some(_=>_.options.map(x=>x.short).some(x=>/^-\d$/.
test(x))):!1;let m=null,g=null,A=0;for(;A<t.length||g;){const l=g??t[A++];if(g=null,l==="--"){o===s&&o.push(l),o.push(...t.slice(A));break}if(m&&(!a(l)||h(l))){this.emit(`option:${m.name()}`,l);continue}
if(m=null,a(l)){const _=this._findOption(l);if(_){if(_.required){const x=t[A++];x===void 0&&this.optionMissingArgument(_),this.emit(`option:${_.name()}`,x)}else if(_.optional){let x=null;A<t.length&&(!a(
t[A])||h(t[A]))&&(x=t[A++]),this.emit(`option:${_.name()}`,x)}else this.emit(`option:${_.name()}`);m=_.variadic?_:null;continue}}if(l.length>2&&l[0]==="-"&&l[1]!=="-"){const _=this._findOption(`-${l[1]}`);
if(_){_.required||_.optional&&this._combineFlagAndOptionalValue?this.emit(`option:${_.name()}`,l.slice(2)):(this.emit(`option:${_.name()}`),g=`-${l.slice(2)}`);continue}}if(/^--[^=]+=/.test(l)){const _=l.
indexOf("="),x=this._findOption(l.slice(0,_));if(x&&(x.required||x.optional)){this.emit(`option:${x.name()}`,l.slice(_+1));continue}}if(o===e&&a(l)&&!(this.commands.length===0&&h(l))&&(o=s),(this._enablePositionalOptions||
this._passThroughOptions)&&e.length===0&&s.length===0){if(this._findCommand(l)){e.push(l),s.push(...t.slice(A));break}else if(this._getHelpCommand()&&l===this._getHelpCommand().name()){e.push(l,...t.slice(
A));break}else if(this._defaultCommandName){s.push(l,...t.slice(A));break}}if(this._passThroughOptions){o.push(l,...t.slice(A));break}o.push(l)}return{operands:e,unknown:s}}opts(){if(this._storeOptionsAsProperties){
const t={},e=this.options.length;for(let s=0;s<e;s++){const o=this.options[s].attributeName();t[o]=o===this._versionOptionName?this._version:this[o]}return t}return this._optionValues}optsWithGlobals(){
return this._getCommandAndAncestors().reduce((t,e)=>Object.assign(t,e.opts()),{})}error(t,e){this._outputConfiguration.outputError(`${t}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));const s=e||{},o=s.exitCode||1,a=s.code||"commander.error";this._exit(o,a,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in n.env){const e=t.attributeName();
(this.getOptionValue(e)===void 0||["default","config","env"].includes(this.getOptionValueSource(e)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,n.env[t.envVar]):this.emit(`optionEnv:${t.
name()}`))}})}_parseOptionsImplied(){const t=new E(this.options),e=s=>this.getOptionValue(s)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(s));this.options.filter(s=>s.implied!==
void 0&&e(s.attributeName())&&t.valueFromOption(this.getOptionValue(s.attributeName()),s)).forEach(s=>{Object.keys(s.implied).filter(o=>!e(o)).forEach(o=>{this.setOptionValueWithSource(o,s.implied[o],
"implied")})})}missingArgument(t){const e=`error: missing required argument '${t}'`;this.error(e,{code:"commander.missingArgument"})}optionMissingArgument(t){const e=`error: option '${t.flags}' argume\
nt missing`;this.error(e,{code:"commander.optionMissingArgument"})}missingMandatoryOptionValue(t){const e=`error: required option '${t.flags}' not specified`;this.error(e,{code:"commander.missingManda\
toryOptionValue"})}_conflictingOption(t,e){const s=h=>{const m=h.attributeName(),g=this.getOptionValue(m),A=this.options.find(_=>_.negate&&m===_.attributeName()),l=this.options.find(_=>!_.negate&&m===
_.attributeName());return A&&(A.presetArg===void 0&&g===!1||A.presetArg!==void 0&&g===A.presetArg)?A:l||h},o=h=>{const m=s(h),g=m.attributeName();return this.getOptionValueSource(g)==="env"?`environme\
nt variable '${m.envVar}'`:`option '${m.flags}'`},a=`error: ${o(t)} cannot be used with ${o(e)}`;this.error(a,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;
let e="";if(t.startsWith("--")&&this._showSuggestionAfterError){let o=[],a=this;do{const h=a.createHelp().visibleOptions(a).filter(m=>m.long).map(m=>m.long);o=o.concat(h),a=a.parent}while(a&&!a._enablePositionalOptions);
e=V(t,o)}const s=`error: unknown option '${t}'${e}`;this.error(s,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;const e=this.registeredArguments.length,s=e===
1?"":"s",a=`error: too many arguments${this.parent?` for '${this.name()}'`:""}. Expected ${e} argument${s} but got ${t.length}.`;this.error(a,{code:"commander.excessArguments"})}unknownCommand(){const t=this.
args[0];let e="";if(this._showSuggestionAfterError){const o=[];this.createHelp().visibleCommands(this).forEach(a=>{o.push(a.name()),a.alias()&&o.push(a.alias())}),e=V(t,o)}const s=`error: unknown comm\
and '${t}'${e}`;this.error(s,{code:"commander.unknownCommand"})}version(t,e,s){if(t===void 0)return this._version;this._version=t,e=e||"-V, --version",s=s||"output the version number";const o=this.createOption(
e,s);return this._versionOptionName=o.attributeName(),this._registerOption(o),this.on("option:"+o.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,e){return t===void 0&&e===void 0?this._description:(this._description=t,e&&(this._argsDescription=e),this)}summary(t){return t===void 0?this.
_summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let e=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(e=this.commands[this.commands.
length-1]),t===e._name)throw new Error("Command alias can't be the same as its name");const s=this.parent?._findCommand(t);if(s){const o=[s.name()].concat(s.aliases()).join("|");throw new Error(`canno\
t add alias '${t}' to command '${this.name()}' as already have command '${o}'`)}return e._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(e=>this.alias(e)),this)}usage(t){if(t===
void 0){if(this._usage)return this._usage;const e=this.registeredArguments.map(s=>r(s));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],
this.registeredArguments.length?e:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){
this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){
return this._name=C.basename(t,C.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){const e=this.createHelp(),s=this._getOutputContext(
t);e.prepareContext({error:s.error,helpWidth:s.helpWidth,outputHasColors:s.hasColors});const o=e.formatHelp(this,e);return s.hasColors?o:this._outputConfiguration.stripColor(o)}_getOutputContext(t){t=
t||{};const e=!!t.error;let s,o,a;return e?(s=m=>this._outputConfiguration.writeErr(m),o=this._outputConfiguration.getErrHasColors(),a=this._outputConfiguration.getErrHelpWidth()):(s=m=>this._outputConfiguration.
writeOut(m),o=this._outputConfiguration.getOutHasColors(),a=this._outputConfiguration.getOutHelpWidth()),{error:e,write:m=>(o||(m=this._outputConfiguration.stripColor(m)),s(m)),hasColors:o,helpWidth:a}}outputHelp(t){
let e;typeof t=="function"&&(e=t,t=void 0);const s=this._getOutputContext(t),o={error:s.error,write:s.write,command:this};this._getCommandAndAncestors().reverse().forEach(h=>h.emit("beforeAllHelp",o)),
this.emit("beforeHelp",o);let a=this.helpInformation({error:s.error});if(e&&(a=e(a),typeof a!="string"&&!Buffer.isBuffer(a)))throw new Error("outputHelp callback must return a string or a Buffer");s.write(
a),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",o),this._getCommandAndAncestors().forEach(h=>h.emit("afterAllHelp",o))}helpOption(t,e){return typeof t=="boo\
lean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??
"-h, --help",e??"display help for command"),(t||e)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){
return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let e=Number(n.exitCode??0);e===0&&t&&typeof t!="function"&&t.error&&(e=1),this._exit(e,"commander.help","(outputHelp\
)")}addHelpText(t,e){const s=["beforeAll","before","after","afterAll"];if(!s.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${s.join("', '")}'`);const o=`${t}Help`;return this.on(o,a=>{let h;typeof e=="function"?h=e({error:a.error,command:a.command}):h=e,h&&a.write(`${h}
`)}),this}_outputHelpIfRequested(t){const e=this._getHelpOption();e&&t.find(o=>e.is(o))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}}function v(S){return S.map(t=>{if(!t.
startsWith("--inspect"))return t;let e,s="127.0.0.1",o="9229",a;return(a=t.match(/^(--inspect(-brk)?)$/))!==null?e=a[1]:(a=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(e=a[1],/^\d+$/.test(a[3])?
o=a[3]:s=a[3]):(a=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(e=a[1],s=a[3],o=a[4]),e&&o!=="0"?`${e}=${s}:${parseInt(o)+1}`:t})}function $(){if(n.env.NO_COLOR||n.env.FORCE_COLOR==="0"||
n.env.FORCE_COLOR==="false")return!1;if(n.env.FORCE_COLOR||n.env.CLICOLOR_FORCE!==void 0)return!0}b.Command=p,b.useColor=$}),41135:((T,b)=>{class y extends Error{constructor(C,O,n){super(n),Error.captureStackTrace(
this,this.constructor),this.name=this.constructor.name,this.code=O,this.exitCode=C,this.nestedError=void 0}}class w extends y{constructor(C){super(1,"commander.invalidArgument",C),Error.captureStackTrace(
this,this.constructor),this.name=this.constructor.name}}b.CommanderError=y,b.InvalidArgumentError=w}),79754:((T,b,y)=>{const{humanReadableArgName:w}=y(49154);class H{constructor(){this.helpWidth=void 0,
this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(n){this.helpWidth=this.helpWidth??n.helpWidth??80}visibleCommands(n){const i=n.commands.filter(
u=>!u._hidden),r=n._getHelpCommand();return r&&!r._hidden&&i.push(r),this.sortSubcommands&&i.sort((u,c)=>u.name().localeCompare(c.name())),i}compareOptions(n,i){const r=u=>u.short?u.short.replace(/^-/,
""):u.long.replace(/^--/,"");return r(n).localeCompare(r(i))}visibleOptions(n){const i=n.options.filter(u=>!u.hidden),r=n._getHelpOption();if(r&&!r.hidden){const u=r.short&&n._findOption(r.short),c=r.
long&&n._findOption(r.long);!u&&!c?i.push(r):r.long&&!c?i.push(n.createOption(r.long,r.description)):r.short&&!u&&i.push(n.createOption(r.short,r.description))}return this.sortOptions&&i.sort(this.compareOptions),
i}visibleGlobalOptions(n){if(!this.showGlobalOptions)return[];const i=[];for(let r=n.parent;r;r=r.parent){const u=r.options.filter(c=>!c.hidden);i.push(...u)}return this.sortOptions&&i.sort(this.compareOptions),
i}visibleArguments(n){return n._argsDescription&&n.registeredArguments.forEach(i=>{i.description=i.description||n._argsDescription[i.name()]||""}),n.registeredArguments.find(i=>i.description)?n.registeredArguments:
[]}subcommandTerm(n){const i=n.registeredArguments.map(r=>w(r)).join(" ");return n._name+(n._aliases[0]?"|"+n._aliases[0]:"")+(n.options.length?" [options]":"")+(i?" "+i:"")}optionTerm(n){return n.flags}argumentTerm(n){
return n.name()}longestSubcommandTermLength(n,i){return i.visibleCommands(n).reduce((r,u)=>Math.max(r,this.displayWidth(i.styleSubcommandTerm(i.subcommandTerm(u)))),0)}longestOptionTermLength(n,i){return i.
visibleOptions(n).reduce((r,u)=>Math.max(r,this.displayWidth(i.styleOptionTerm(i.optionTerm(u)))),0)}longestGlobalOptionTermLength(n,i){return i.visibleGlobalOptions(n).reduce((r,u)=>Math.max(r,this.displayWidth(
i.styleOptionTerm(i.optionTerm(u)))),0)}longestArgumentTermLength(n,i){return i.visibleArguments(n).reduce((r,u)=>Math.max(r,this.displayWidth(i.styleArgumentTerm(i.argumentTerm(u)))),0)}commandUsage(n){
let i=n._name;n._aliases[0]&&(i=i+"|"+n._aliases[0]);let r="";for(let u=n.parent;u;u=u.parent)r=u.name()+" "+r;return r+i+" "+n.usage()}commandDescription(n){return n.description()}subcommandDescription(n){
return n.summary()||n.description()}optionDescription(n){const i=[];if(n.argChoices&&i.push(`choices: ${n.argChoices.map(r=>JSON.stringify(r)).join(", ")}`),n.defaultValue!==void 0&&(n.required||n.optional||
n.isBoolean()&&typeof n.defaultValue=="boolean")&&i.push(`default: ${n.defaultValueDescription||JSON.stringify(n.defaultValue)}`),n.presetArg!==void 0&&n.optional&&i.push(`preset: ${JSON.stringify(n.presetArg)}`),
n.envVar!==void 0&&i.push(`env: ${n.envVar}`),i.length>0){const r=`(${i.join(", ")})`;return n.description?`${n.description} ${r}`:r}return n.description}argumentDescription(n){const i=[];if(n.argChoices&&
i.push(`choices: ${n.argChoices.map(r=>JSON.stringify(r)).join(", ")}`),n.defaultValue!==void 0&&i.push(`default: ${n.defaultValueDescription||JSON.stringify(n.defaultValue)}`),i.length>0){const r=`(${i.
join(", ")})`;return n.description?`${n.description} ${r}`:r}return n.description}formatItemList(n,i,r){return i.length===0?[]:[r.styleTitle(n),...i,""]}groupItems(n,i,r){const u=new Map;return n.forEach(
c=>{const d=r(c);u.has(d)||u.set(d,[])}),i.forEach(c=>{const d=r(c);u.has(d)||u.set(d,[]),u.get(d).push(c)}),u}formatHelp(n,i){const r=i.padWidth(n,i),u=i.helpWidth??80;function c(v,$){return i.formatItem(
v,r,$,i)}let d=[`${i.styleTitle("Usage:")} ${i.styleUsage(i.commandUsage(n))}`,""];const f=i.commandDescription(n);f.length>0&&(d=d.concat([i.boxWrap(i.styleCommandDescription(f),u),""]));const E=i.visibleArguments(
n).map(v=>c(i.styleArgumentTerm(i.argumentTerm(v)),i.styleArgumentDescription(i.argumentDescription(v))));if(d=d.concat(this.formatItemList("Arguments:",E,i)),this.groupItems(n.options,i.visibleOptions(
n),v=>v.helpGroupHeading??"Options:").forEach((v,$)=>{const S=v.map(t=>c(i.styleOptionTerm(i.optionTerm(t)),i.styleOptionDescription(i.optionDescription(t))));d=d.concat(this.formatItemList($,S,i))}),
i.showGlobalOptions){const v=i.visibleGlobalOptions(n).map($=>c(i.styleOptionTerm(i.optionTerm($)),i.styleOptionDescription(i.optionDescription($))));d=d.concat(this.formatItemList("Global Options:",v,
i))}return this.groupItems(n.commands,i.visibleCommands(n),v=>v.helpGroup()||"Commands:").forEach((v,$)=>{const S=v.map(t=>c(i.styleSubcommandTerm(i.subcommandTerm(t)),i.styleSubcommandDescription(i.subcommandDescription(
t))));d=d.concat(this.formatItemList($,S,i))}),d.join(`
`)}displayWidth(n){return C(n).length}styleTitle(n){return n}styleUsage(n){return n.split(" ").map(i=>i==="[options]"?this.styleOptionText(i):i==="[command]"?this.styleSubcommandText(i):i[0]==="["||i[0]===
"<"?this.styleArgumentText(i):this.styleCommandText(i)).join(" ")}styleCommandDescription(n){return this.styleDescriptionText(n)}styleOptionDescription(n){return this.styleDescriptionText(n)}styleSubcommandDescription(n){
return this.styleDescriptionText(n)}styleArgumentDescription(n){return this.styleDescriptionText(n)}styleDescriptionText(n){return n}styleOptionTerm(n){return this.styleOptionText(n)}styleSubcommandTerm(n){
return n.split(" ").map(i=>i==="[options]"?this.styleOptionText(i):i[0]==="["||i[0]==="<"?this.styleArgumentText(i):this.styleSubcommandText(i)).join(" ")}styleArgumentTerm(n){return this.styleArgumentText(
n)}styleOptionText(n){return n}styleArgumentText(n){return n}styleSubcommandText(n){return n}styleCommandText(n){return n}padWidth(n,i){return Math.max(i.longestOptionTermLength(n,i),i.longestGlobalOptionTermLength(
n,i),i.longestSubcommandTermLength(n,i),i.longestArgumentTermLength(n,i))}preformatted(n){return/\n[^\S\r\n]/.test(n)}formatItem(n,i,r,u){const d=" ".repeat(2);if(!r)return d+n;const f=n.padEnd(i+n.length-
u.displayWidth(n)),E=2,p=(this.helpWidth??80)-i-E-2;let v;return p<this.minWidthToWrap||u.preformatted(r)?v=r:v=u.boxWrap(r,p).replace(/\n/g,`
`+" ".repeat(i+E)),d+f+" ".repeat(E)+v.replace(/\n/g,`
${d}`)}boxWrap(n,i){if(i<this.minWidthToWrap)return n;const r=n.split(/\r\n|\n/),u=/[\s]*[^\s]+/g,c=[];return r.forEach(d=>{const f=d.match(u);if(f===null){c.push("");return}let E=[f.shift()],V=this.displayWidth(
E[0]);f.forEach(p=>{const v=this.displayWidth(p);if(V+v<=i){E.push(p),V+=v;return}c.push(E.join(""));const $=p.trimStart();E=[$],V=this.displayWidth($)}),c.push(E.join(""))}),c.join(`
`)}}function C(O){const n=/\x1b\[\d*(;\d*)*m/g;return O.replace(n,"")}b.Help=H,b.stripColor=C}),45240:((T,b,y)=>{const{InvalidArgumentError:w}=y(41135);class H{constructor(r,u){this.flags=r,this.description=
u||"",this.required=r.includes("<"),this.optional=r.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(r),this.mandatory=!1;const c=n(r);this.short=c.shortFlag,this.long=c.longFlag,this.negate=!1,this.
long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=
void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(r,u){return this.defaultValue=r,this.defaultValueDescription=u,this}preset(r){return this.presetArg=r,this}conflicts(r){
return this.conflictsWith=this.conflictsWith.concat(r),this}implies(r){let u=r;return typeof r=="string"&&(u={[r]:!0}),this.implied=Object.assign(this.implied||{},u),this}env(r){return this.envVar=r,this}argParser(r){
return this.parseArg=r,this}makeOptionMandatory(r=!0){return this.mandatory=!!r,this}hideHelp(r=!0){return this.hidden=!!r,this}_collectValue(r,u){return u===this.defaultValue||!Array.isArray(u)?[r]:(u.
push(r),u)}choices(r){return this.argChoices=r.slice(),this.parseArg=(u,c)=>{if(!this.argChoices.includes(u))throw new w(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this.
_collectValue(u,c):u},this}name(){return this.long?this.long.replace(/^--/,""):this.short.replace(/^-/,"")}attributeName(){return this.negate?O(this.name().replace(/^no-/,"")):O(this.name())}helpGroup(r){
return this.helpGroupHeading=r,this}is(r){return this.short===r||this.long===r}isBoolean(){return!this.required&&!this.optional&&!this.negate}}class C{constructor(r){this.positiveOptions=new Map,this.
negativeOptions=new Map,this.dualOptions=new Set,r.forEach(u=>{u.negate?this.negativeOptions.set(u.attributeName(),u):this.positiveOptions.set(u.attributeName(),u)}),this.negativeOptions.forEach((u,c)=>{
this.positiveOptions.has(c)&&this.dualOptions.add(c)})}valueFromOption(r,u){const c=u.attributeName();if(!this.dualOptions.has(c))return!0;const d=this.negativeOptions.get(c).presetArg,f=d!==void 0?d:
!1;return u.negate===(f===r)}}function O(i){return i.split("-").reduce((r,u)=>r+u[0].toUpperCase()+u.slice(1))}function n(i){let r,u;const c=/^-[^-]$/,d=/^--[^-]/,f=i.split(/[ |,]+/).concat("guard");if(c.
test(f[0])&&(r=f.shift()),d.test(f[0])&&(u=f.shift()),!r&&c.test(f[0])&&(r=f.shift()),!r&&d.test(f[0])&&(r=u,u=f.shift()),f[0].startsWith("-")){const E=f[0],V=`option creation failed due to '${E}' in \
option flags '${i}'`;throw/^-[^-][^-]/.test(E)?new Error(`${V}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):c.test(E)?new Error(`${V}
- too many short flags`):d.test(E)?new Error(`${V}
- too many long flags`):new Error(`${V}
- unrecognised flag format`)}if(r===void 0&&u===void 0)throw new Error(`option creation failed due to no flags found in '${i}'.`);return{shortFlag:r,longFlag:u}}b.Option=H,b.DualOptions=C}),65030:((T,b)=>{
function w(C,O){if(Math.abs(C.length-O.length)>3)return Math.max(C.length,O.length);const n=[];for(let i=0;i<=C.length;i++)n[i]=[i];for(let i=0;i<=O.length;i++)n[0][i]=i;for(let i=1;i<=O.length;i++)for(let r=1;r<=
C.length;r++){let u=1;C[r-1]===O[i-1]?u=0:u=1,n[r][i]=Math.min(n[r-1][i]+1,n[r][i-1]+1,n[r-1][i-1]+u),r>1&&i>1&&C[r-1]===O[i-2]&&C[r-2]===O[i-1]&&(n[r][i]=Math.min(n[r][i],n[r-2][i-2]+1))}return n[C.length][O.
length]}function H(C,O){if(!O||O.length===0)return"";O=Array.from(new Set(O));const n=C.startsWith("--");n&&(C=C.slice(2),O=O.map(c=>c.slice(2)));let i=[],r=3;const u=.4;return O.forEach(c=>{if(c.length<=
1)return;const d=w(C,c),f=Math.max(C.length,c.length);(f-d)/f>u&&(d<r?(r=d,i=[c]):d===r&&i.push(c))}),i.sort((c,d)=>c.localeCompare(d)),n&&(i=i.map(c=>`--${c}`)),i.length>1?`
(Did you mean one of ${i.join(", ")}?)`:i.length===1?`
(Did you mean ${i[0]}?)`:""}b.suggestSimilar=H}),48179:((T,b,y)=>{"use strict";y.d(b,{b7:()=>i,c$:()=>f,uB:()=>c});var w=y(18909);const{DM:H,gu:C,er:O,Ww:n,b7:i,Di:r,a2:u,uB:c,ef:d,c$:f,_V:E}=w})};
