# Which domains one organisation would have. Mixed-v1 joins no others in a task.
# A change here alters the tasks that its seeds draw, so only add new domains.

# What any of them has besides.
offices: [AccessGovernance, ApplicantTracking, ContractLifecycle, DocWorkspace, ESignature,
  ExpenseClaims, ItAssets, LeaveManagement, Spreadsheets, TaskBoards, TeamCalendar, TeamChat]

organisations:
  software company: [AccessibilityAudit, BrowserGrid, BuildPipelines, CertificateAuthority, CodeHost,
    ContainerCluster, DatabaseAdmin, DnsZones, EventStreams, FeatureFlags, HelpDesk, LabelingQueue,
    ModelRegistry, ObjectStorage, OnCall, PackageRegistry, SecretsVault, SecurityAlerts,
    SubscriptionBilling, TranslationMemory, VirtualMachines, VulnerabilityTracker, WorkflowScheduler]
  online retailer: [AccessibilityAudit, InfluencerDeals, PrivacyRequests, SecurityAlerts, Shop,
    SiteSearch]
  wholesaler: [EmailCampaigns, FleetMaintenance, Warehouse]
  manufacturer: [BenefitsEnrollment, CalibrationLab, FieldTerritories, Foundry, PipingIntegrity,
    ProductionPlanning, SalesPipeline]
  brewery: [Brewery, FleetMaintenance]
  farm: [CropFarm]
  chain of shops or gyms: [Payroll, PrivacyRequests, SmsGateway]
  design practice: [Ledger, Mailbox]
  advertising agency: [AdCampaigns, InfluencerDeals]
  airline: [AirlineReservations, AviationWeather, CrewScheduling]
  flight school: [FlightSchool]
  railway: [RailTickets]
  car rental company: [CarRental, FleetMaintenance]
  hotel: [HotelFrontDesk, RestaurantFloor]
  courier: [CourierDispatch, FleetMaintenance]
  port operator: [ContainerTerminal, CustomsBroker]
  landlord: [PropertyManager, SelfStorage]
  bank: [Brokerage, LoanServicing, RetailBank, SecurityAlerts]
  insurer: [InsuranceClaims]
  crypto exchange: [ChainTracing, LendingProtocol, SpotExchange, StakingPool]
  crypto foundation: [MultisigTreasury, TokenDrop]
  hospital: [BloodBank, ClinicScheduling, ClinicalTrial, HospitalBeds, Pharmacy]
  care homes: [ShiftRoster]
  veterinary practice: [VetPractice]
  university: [BadgeAccess, CourseRegistration, FinancialAid, GpuScheduler, JournalReview,
    MolecularLab, Observatory, ResearchGrants, WebCrawler]
  school district: [Gradebook, SchoolOffice]
  exam body: [ExamCentre]
  local government: [BuildingPermits, CourtDocket, LandRegistry, ParkingEnforcement, RoadNetwork,
    ToolLibrary, WasteCollection, WaterUtility]
  parks and rivers agency: [ParkPermits, RiverGauges, WildfireDispatch]
  news group: [Newsroom, PhotoArchive, PrintCirculation, RadioTraffic]
  entertainment company: [MusicRoyalties, VideoPipeline]
  community platform: [CreatorMemberships, ForumModeration, MeetupEvents]
  museum group: [PhotoArchive, PostScheduler]
  auction house: [AuctionHouse]
